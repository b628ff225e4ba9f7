import { apiUrl } from './address.js';
import { keyOfSubtree } from './query-options.js';
import { resource } from './resource.js';

test('a value stays within its segment of the path', () => {
  expect(apiUrl('/games/{id}/gcg', { path: { id: 'a/b?c' } })).toBe('/api/v1/games/a%2Fb%3Fc/gcg');
});

test('an empty parameter is left out, and a false one is sent', () => {
  const query = { search: '', club: undefined, active: false };
  expect(apiUrl('/leaderboard/export', { query })).toBe('/api/v1/leaderboard/export?active=false');
});

test("a route's key is a prefix of the keys below it", () => {
  const replay = resource('/games/{id}/replay', { path: { id: 'g' } });
  expect([keyOfSubtree('/'), keyOfSubtree('/games'), keyOfSubtree(replay)]).toEqual([
    [],
    ['games'],
    ['games', 'g', 'replay'],
  ]);
});
