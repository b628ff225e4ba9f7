import { leaderboardFilterSchema } from '@istaka/contracts';
import { filtersOf } from './filters.js';

test('an address names the filters', () => {
  expect(
    filtersOf({ search: ' isik ', club: ['Moda', 'Ege'], asOf: '2020-02-29', active: 'true' }),
  ).toEqual({ search: 'isik', club: 'Moda', asOf: '2020-02-29', active: true });
});

test('only a pool that there is goes to the API', () => {
  expect(['school', 'all', 'club'].map((pool) => filtersOf({ pool }).pool)).toEqual([
    'school',
    undefined,
    undefined,
  ]);
});

test.each(['0020-01-01', '2021-02-29', '2021-13-01', '2021', 'dün', ''])(
  '“%s” is no day, so the ranking is that of today',
  (asOf) => expect(filtersOf({ asOf }).asOf).toBeUndefined(),
);

test.each(['x'.repeat(500), '   ', 'a\u0000b'])('odd text is made fit for the API (%#)', (text) => {
  const filters = filtersOf({ search: text, club: text });
  expect(leaderboardFilterSchema.safeParse(filters).error).toBeUndefined();
});
