import { loadDefaultLexicon } from '@istaka/default-lexicon';
import {
  EMPTY_BOARD,
  RACK_SIZE,
  TURKISH,
  layTiles,
  rackTilesOf,
  removeTiles,
  scorePlay,
  shapeFault,
  tilesBeyond,
  tilesOffBoard,
} from '@istaka/rules';
import fc from 'fast-check';
import { bestPlays, buildWordGraph, generatePlays, selfPlay } from './index.js';

const lexicon = loadDefaultLexicon();
const graph = buildWordGraph(lexicon.words, TURKISH);

test('through whole games on the default list, every generated play is legal and rightly scored', () => {
  const bags = fc.shuffledSubarray([...TURKISH.bag], { minLength: TURKISH.bag.length });
  for (let unplayed of fc.sample(bags, { seed: 1, numRuns: 3 })) {
    let board = EMPTY_BOARD;
    for (;;) {
      const plays = generatePlays(graph, board, unplayed.slice(0, RACK_SIZE));
      if (plays.length === 0) break;
      const wrong = plays.filter(({ tiles, score }) => {
        const scored = scorePlay(board, tiles, TURKISH);
        const listed = scored.words.every(({ word }) => lexicon.has(word));
        return shapeFault(board, tiles) || !listed || scored.score !== score;
      });
      expect(wrong).toEqual([]);
      const ranked = plays.sort((a, b) => b.score - a.score).slice(0, 3);
      expect(bestPlays(graph, board, unplayed.slice(0, RACK_SIZE), 3)).toEqual(ranked);
      const { tiles } = ranked[0];
      board = layTiles(board, tiles, TURKISH);
      unplayed = removeTiles(unplayed, rackTilesOf(tiles));
    }
    expect(unplayed.length).toBeLessThan(RACK_SIZE);
  }
});

test('a seed gives one game, which keeps every tile and the score until a player goes out', () => {
  const turns = [...selfPlay(graph, 1)];
  expect([...selfPlay(graph, 1)]).toEqual(turns);
  expect([...selfPlay(graph, 2)].at(-1)?.board).not.toBe(turns.at(-1)?.board);
  const scores = [0, 0];
  for (const { board, rack, otherRack, bagCount, seat, lead, move, score } of turns) {
    expect(tilesBeyond(tilesOffBoard(board, TURKISH), [...rack, ...otherRack])).toHaveLength(
      bagCount,
    );
    expect(lead).toBe(scores[seat] - scores[1 - seat]);
    expect(score).toBe(move.type === 'place' ? scorePlay(board, move.tiles, TURKISH).score : 0);
    scores[seat] += score;
  }
  const last = turns.at(-1)!;
  expect(last).toMatchObject({ bagCount: 0, move: { tiles: { length: last.rack.length } } });
});
