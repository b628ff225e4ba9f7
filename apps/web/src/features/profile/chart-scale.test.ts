import { gridOf } from './chart-scale.js';

test.each([
  [
    [1500, 1500],
    [1500, 1510],
  ],
  [
    [1484, 1516],
    [1480, 1490, 1500, 1510, 1520],
  ],
  [
    [1420, 1873, 1500],
    [1400, 1500, 1600, 1700, 1800, 1900],
  ],
  [
    [900, 2100],
    [500, 1000, 1500, 2000, 2500],
  ],
])('the ratings %j lie within a few round lines', (ratings, grid) => {
  expect(gridOf(ratings)).toEqual(grid);
});
