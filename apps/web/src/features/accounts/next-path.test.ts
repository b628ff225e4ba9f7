import { nextPath, returnPath } from './next-path.js';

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
  '/reset?token=secret',
])('%j leads to the home page', (asked) => {
  expect(nextPath(asked)).toBe('/');
});

test.each([
  ['/games/new', 'opponent=bot', '/games/new?opponent=bot'],
  ['/games', '', '/games'],
  ['/signup', 'next=%2Fgames%3Fa%3D1', '/games?a=1'],
  ['/reset', 'token=secret&next=%2Fgames', '/games'],
  ['/reset', 'token=secret', '/'],
])('from %s?%s, logging in leads to %s', (pathname, query, expected) => {
  expect(returnPath(pathname, new URLSearchParams(query))).toBe(expected);
});
