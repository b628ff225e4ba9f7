import { DEFAULT_RATING_POLICY } from '@istaka/rating';
import { readFileSync } from 'node:fs';
import { comparison, gamesIn } from './comparison.js';

test('the manual has the figures that the real history gives', () => {
  const games = gamesIn(readFileSync('../shared/samples/results.csv'));
  expect(readFileSync('docs/ratings.md', 'utf8')).toContain(
    comparison(games, DEFAULT_RATING_POLICY),
  );
});
