import {
  indexOfSquare,
  layTiles,
  premiumAt,
  tileAt,
  type Board,
  type PlacedTile,
} from './board.js';
import { crossing, directionOf, runThrough } from './placement.js';
import { RACK_SIZE, type TileSet } from './tiles.js';

export const ALL_TILES_BONUS = 50;

export interface ScoredLetter extends PlacedTile {
  readonly value: number;
  /** The letter premium, which is 1 under a tile from an earlier turn. */
  readonly multiplier: number;
  readonly laidNow: boolean;
}

export interface ScoredWord {
  readonly word: string;
  readonly letters: readonly ScoredLetter[];
  readonly multiplier: number;
  readonly score: number;
}

export interface ScoredPlay {
  /** The main word first, then the cross words in reading order. */
  readonly words: readonly ScoredWord[];
  readonly bonus: number;
  readonly score: number;
}

/** Rules 6 and 7, with the working. `board` is the position before the play. */
export function scorePlay(
  board: Board,
  tiles: readonly PlacedTile[],
  tileSet: TileSet,
): ScoredPlay {
  const after = layTiles(board, tiles, tileSet);
  const laid = tiles.map((tile) => indexOfSquare(tile.square)).sort((a, b) => a - b);
  const direction = directionOf(board, tiles);
  const words = [
    ...laid.slice(0, 1).map((index) => runThrough(after, index, direction)),
    ...laid.map((index) => runThrough(after, index, crossing(direction))),
  ]
    .filter((run) => run.length > 1)
    .map((run) => scoreWord(after, run, laid, tileSet));
  const bonus = tiles.length === RACK_SIZE ? ALL_TILES_BONUS : 0;
  return { words, bonus, score: words.reduce((sum, word) => sum + word.score, bonus) };
}

function scoreWord(board: Board, run: number[], laid: number[], tileSet: TileSet): ScoredWord {
  const letters: ScoredLetter[] = [];
  let multiplier = 1;
  for (const index of run) {
    const tile = tileAt(board, index, tileSet);
    if (!tile) continue;
    const laidNow = laid.includes(index);
    if (laidNow) multiplier *= premiumAt(index).word;
    letters.push({
      value: tile.blank ? 0 : (tileSet.values[tile.letter] ?? 0),
      multiplier: laidNow ? premiumAt(index).letter : 1,
      laidNow,
      ...tile,
    });
  }
  const sum = letters.reduce((total, letter) => total + letter.value * letter.multiplier, 0);
  const word = letters.map((letter) => letter.letter).join('');
  return { word, letters, multiplier, score: sum * multiplier };
}
