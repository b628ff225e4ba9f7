import { SharedReads } from './shared-reads.js';

const sharing = (refresh: () => Promise<{ version: number }>) =>
  new SharedReads({ refresh, sizeOf: () => 1, maxSize: 10 });

test('readers who ask together share one read, but never one that began before they asked', async () => {
  let version = 0;
  let late: Promise<unknown>[] = [];
  const crowd = () => Array.from({ length: 300 }, () => reads.get('a'));
  const reads = sharing(async () => {
    if (version === 0) late = crowd();
    return { version: ++version };
  });
  expect(new Set(await Promise.all(crowd()))).toEqual(new Set([{ version: 1 }]));
  expect(new Set(await Promise.all(late))).toEqual(new Set([{ version: 2 }]));
});

test('a read that fails is not kept, and stops no other', async () => {
  const refresh = jest.fn().mockRejectedValueOnce(new Error('away'));
  const reads = sharing(refresh.mockResolvedValue({ version: 1 }));
  await expect(reads.get('a')).rejects.toThrow('away');
  expect(await reads.get('a')).toEqual({ version: 1 });
});
