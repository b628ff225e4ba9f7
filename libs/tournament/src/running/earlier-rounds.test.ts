import { standingsOf } from '../standings/standings.js';
import { changed, entry, field, published, score } from '../testing/given.js';
import { divisionAfterRound } from './earlier-rounds.js';

test('the standings of an earlier round have the field of that round', () => {
  // 1 leaves after round 2, 4 misses round 2, and 5 comes for it.
  const { state, results } = field(5)
    .and(published(1, '12 34'), published(2, '13 25'), published(3, '23 45'))
    .and(changed(entry(1, { status: 'withdrawn' })))
    .withResults({
      r1t1: score(500, 300),
      r1t2: score(400, 300),
      r2t1: score(400, 300),
      r2t2: score(400, 300),
    });
  const ranks = (round: number) =>
    standingsOf(divisionAfterRound(state, 1, round, results)).map(
      ({ player, rank }) => `${player}:${rank}`,
    );
  expect(ranks(1)).toEqual(['1:1', '3:2', '4:3', '2:4']);
  expect(ranks(2)).toEqual(['1:1', '3:2', '2:3', '5:4', '4:null']);
  expect(ranks(3).at(-1)).toBe('1:null');
});
