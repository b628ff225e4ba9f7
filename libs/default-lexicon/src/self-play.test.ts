import { buildWordGraph, generatePlays } from '@istaka/movegen';
import {
  EMPTY_BOARD,
  RACK_SIZE,
  TURKISH,
  layTiles,
  rackTilesOf,
  removeTiles,
  scorePlay,
  shapeFault,
} from '@istaka/rules';
import fc from 'fast-check';
import { loadDefaultLexicon } from './index.js';

test('through whole games on the default list, every generated play is legal and rightly scored', () => {
  const lexicon = loadDefaultLexicon();
  const graph = buildWordGraph(lexicon.words, TURKISH);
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
      const { tiles } = plays.reduce((best, play) => (play.score > best.score ? play : best));
      board = layTiles(board, tiles, TURKISH);
      unplayed = removeTiles(unplayed, rackTilesOf(tiles));
    }
    expect(unplayed.length).toBeLessThan(RACK_SIZE);
  }
});
