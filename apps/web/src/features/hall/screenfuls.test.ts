import { screenfulsOf } from './screenfuls.js';

const rowsFor = (length: number) => Array.from({ length }, (_, at) => at);

test('every row is shown once and in order, and no column outgrows the screen', () => {
  for (let length = 0; length <= 600; length++) {
    const { columns, pages } = screenfulsOf(rowsFor(length));
    expect(pages.flat(2).join()).toBe(rowsFor(length).join());
    const longest = Math.max(...pages.flat().map((column) => column.length));
    expect(longest).toBeLessThanOrEqual([12, 15, 17][columns - 1]!);
  }
});

test('200 players take four pages', () => {
  expect(screenfulsOf(rowsFor(200)).pages).toHaveLength(4);
});
