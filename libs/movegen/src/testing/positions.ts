import {
  EMPTY_BOARD,
  TURKISH,
  isOccupied,
  layTiles,
  removeTiles,
  scorePlay,
  shapeFault,
  squareAt,
  stepFrom,
  type Board,
  type PlacedTile,
} from '@istaka/rules';
import fc from 'fast-check';
import { generatePlays } from '../plays.js';
import { buildWordGraph } from '../word-graph.js';

/** Few letters, so that made-up words cross often. I and İ differ only as the board writes them. */
const LETTERS = [...'AIİKŞ'];
const letter = fc.constantFrom(...LETTERS);
const word = (minLength: number, maxLength: number) =>
  fc.string({ unit: letter, minLength, maxLength, size: 'max' });

export const racks = (minLength: number, maxLength: number) =>
  fc.array(fc.constantFrom(...LETTERS, '?'), { minLength, maxLength });

/** A made-up word list, and a board that some random plays from it have filled. */
export const positions = fc
  .record({
    short: fc.array(word(2, 4), { minLength: 30, maxLength: 60 }),
    long: fc.array(word(5, 9), { minLength: 30, maxLength: 60 }),
    turns: fc.array(fc.tuple(racks(7, 7), fc.nat()), { maxLength: 30, size: 'max' }),
  })
  .map(({ short, long, turns }) => {
    const words = new Set([...short, ...long]);
    const graph = buildWordGraph([...words], TURKISH);
    let board = EMPTY_BOARD;
    for (const [rack, choice] of turns) {
      const plays = generatePlays(graph, board, rack);
      board = layTiles(board, plays[choice % plays.length]?.tiles ?? [], TURKISH);
    }
    return { words, graph, board };
  });

export const nameOf = (tiles: readonly PlacedTile[]) =>
  tiles.map(({ square, letter, blank }) => square + letter + (blank ? '?' : '')).join(' ');

/** Every way to lay the rack's tiles in a line, judged by the rules library alone. */
export function bruteForce(words: Set<string>, board: Board, rack: string[]): string[] {
  const found = new Set<string>();
  const lay = (tiles, index, direction, left) => {
    if (index === null) return;
    const next = stepFrom(index, direction, 1);
    if (isOccupied(board, index)) return lay(tiles, next, direction, left);
    for (const tile of new Set<string>(left)) {
      for (const letter of tile === '?' ? LETTERS : [tile]) {
        const play = [...tiles, { square: squareAt(index), letter, blank: tile === '?' }];
        const legal =
          !shapeFault(board, play) &&
          scorePlay(board, play, TURKISH).words.every(({ word }) => words.has(word));
        if (legal) found.add(nameOf(play));
        lay(play, next, direction, removeTiles(left, [tile]));
      }
    }
  };
  for (let index = 0; index < board.length; index++) {
    if (isOccupied(board, index)) continue;
    for (const direction of ['across', 'down']) lay([], index, direction, rack);
  }
  return [...found];
}
