import { nextPath } from './next-path.js';

test('after logging in, a visitor goes back to their page', () => {
  expect(nextPath('/games/new?opponent=bot')).toBe('/games/new?opponent=bot');
});

test.each([
  undefined,
  'https://example.org',
  '//example.org',
  '/\\example.org',
  '/\t/example.org',
  '/login',
])('%j leads to the home page', (asked) => {
  expect(nextPath(asked)).toBe('/');
});
