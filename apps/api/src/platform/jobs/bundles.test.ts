import { bundle, payloadsIn } from './bundles.js';

test('only jobs that are due now share a bundle, up to their size, and none is lost', () => {
  const later = new Date(1);
  const messages = (
    [
      ['short', null],
      ['long', null],
      ['short', later],
      ['short', null],
      ['long', null],
      ['short', null],
    ] as const
  ).map(([job, run_at], id) => ({ job, run_at, payload: { id } }));
  const bundles = bundle(messages, (job) => (job === 'short' ? 2 : 1));
  expect(bundles.map(({ job, run_at, payload }) => [job, run_at, payloadsIn(payload)])).toEqual([
    ['short', null, [{ id: 0 }, { id: 3 }]],
    ['long', null, [{ id: 1 }]],
    ['short', later, [{ id: 2 }]],
    ['long', null, [{ id: 4 }]],
    ['short', null, [{ id: 5 }]],
  ]);
});
