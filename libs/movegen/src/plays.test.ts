import {
  EMPTY_BOARD,
  ENGLISH,
  TURKISH,
  rackTilesOf,
  removeTiles,
  scorePlay,
  shapeFault,
} from '@istaka/rules';
import fc from 'fast-check';
import { bestPlays, generatePlays } from './plays.js';
import { plainPlays } from './testing/plain-plays.js';
import { bruteForce, nameOf, positions, racks } from './testing/positions.js';
import { buildWordGraph } from './word-graph.js';

// Shrinking a whole word list and board takes minutes.
const endOnFailure = true;

test('every generated play is legal, comes once, and scores as the rules say', () => {
  fc.assert(
    fc.property(positions, racks(7, 7), ({ words, graph, board }, rack) => {
      const plays = generatePlays(graph, board, rack);
      const wrong = plays.filter(({ tiles, word, score }) => {
        const scored = scorePlay(board, tiles, TURKISH);
        return (
          shapeFault(board, tiles) ||
          !removeTiles(rack, rackTilesOf(tiles)) ||
          !scored.words.every((formed) => words.has(formed.word)) ||
          scored.words[0].word !== word ||
          scored.score !== score
        );
      });
      expect(wrong).toEqual([]);
      expect(new Set(plays.map(({ tiles }) => nameOf(tiles))).size).toBe(plays.length);
    }),
    { seed: 1, numRuns: 40, endOnFailure },
  );
});

test('a small rack gives exactly the plays that brute force finds', () => {
  fc.assert(
    fc.property(positions, racks(1, 3), ({ words, graph, board }, rack) => {
      const generated = generatePlays(graph, board, rack).map(({ tiles }) => nameOf(tiles));
      expect(generated.sort()).toEqual(bruteForce(words, board, rack).sort());
    }),
    { seed: 2, numRuns: 15, endOnFailure },
  );
});

test('a full rack gives the plays of a plain generator in its order, whatever board came before', () => {
  fc.assert(
    fc.property(positions, racks(7, 7), ({ words, graph, board }, rack) => {
      // Every tile moves, and many a word on the mirrored board is unlisted.
      for (const shown of [board, [...board].reverse().join('')]) {
        const plain = plainPlays(words, shown, rack);
        expect(generatePlays(graph, shown, rack)).toEqual(plain);
        const best = plain.sort((a, b) => b.score - a.score).slice(0, 1);
        expect(bestPlays(graph, shown, rack, 1)).toEqual(best);
      }
    }),
    { seed: 4, numRuns: 3, endOnFailure },
  );
});

test('the best plays are the top of all plays, whatever the order of the rack', () => {
  fc.assert(
    fc.property(positions, racks(0, 7), fc.nat(20), ({ graph, board }, rack, limit) => {
      const ranked = generatePlays(graph, board, rack).sort((a, b) => b.score - a.score);
      expect(bestPlays(graph, board, rack.toReversed(), limit)).toEqual(ranked.slice(0, limit));
    }),
    { seed: 3, numRuns: 25, endOnFailure },
  );
});

test('a word of seven opens in seven places each way, with the 50', () => {
  const plays = generatePlays(buildWordGraph(['ANAHTAR'], TURKISH), EMPTY_BOARD, [...'AAAHNRT']);
  expect(plays).toHaveLength(14);
  expect(plays.find(({ tiles }) => tiles[0].square === 'H8')?.score).toBe(74);
});

test('a word may reach from edge to edge', () => {
  const board = `.${'B'.repeat(13)}.${EMPTY_BOARD.slice(15)}`;
  const graph = buildWordGraph([`A${'B'.repeat(13)}Z`], TURKISH);
  expect(generatePlays(graph, board, [...'ZA'])).toMatchObject([{ score: (1 + 39 + 4) * 9 }]);
});

test('the tile set decides which words can be laid, and their worth', () => {
  const graph = buildWordGraph(['QI', 'İŞ', 'I', ''], ENGLISH);
  const plays = generatePlays(graph, EMPTY_BOARD, [...'Q?']);
  expect(plays.map(({ word, score }) => `${word} ${score}`)).toEqual(Array(4).fill('QI 20'));
});
