import {
  BLANK,
  indexOfSquare,
  RACK_SIZE,
  SQUARE_PATTERN,
  squareAt,
  stepFrom,
  tileAt,
  type Board,
  type Direction,
  type PlacedTile,
  type SheetAction,
  type SheetEntry,
  type Tile,
  type TileSet,
} from '@istaka/rules';
import { letterOfKey } from '../../board/typed-letters.js';

export type LineFault =
  | 'unreadable'
  | 'unknown-letter'
  | 'off-board'
  | 'other-letter'
  | 'empty-square'
  | 'no-new-tile'
  | 'no-such-seat';

export interface LineScene {
  readonly board: Board;
  readonly tileSet: TileSet;
  readonly seats: number;
  /** Whose line it is, unless it says otherwise. */
  readonly seat: number;
  /** Whose play a withdrawal or a challenge bonus is about. */
  readonly lastPlayer: number;
  /** Tiles laid on the board, which leave only the rack and the figures to be typed. */
  readonly laid?: readonly PlacedTile[];
}

interface Move {
  readonly action: SheetAction;
  readonly figures: readonly string[];
  readonly exchanged?: readonly Tile[];
}

const PASS = /^(-|pass?)$/i;
const TIME = /^(s[üu]re|time)$/i;
const FIGURE = /^[+-]?\d{1,4}$/;

/** Reads `[SEAT:] [RACK] MOVE [SCORE [TOTAL]]`, such as `ADETKLM 8H ADET 12`. */
export function readLine(text: string, scene: LineScene): SheetEntry | LineFault {
  const [, named, rest = ''] =
    /^\s*(?:(\d):)?(.*)$/s.exec(text.normalize('NFC').replaceAll('−', '-')) ?? [];
  const words = rest.split(/\s+/).filter(Boolean);
  const hasRack = startsWithRack(words, scene);
  const rack = readTiles(hasRack ? (words[0] ?? '') : '', scene.tileSet);
  if (!rack) return 'unknown-letter';
  const move = readMove(words.slice(Number(hasRack)), scene);
  if (typeof move === 'string') return move;

  const { action, figures, exchanged = [] } = move;
  if (figures.length > 2 || !figures.every((figure) => FIGURE.test(figure))) return 'unreadable';
  const [written = null, total = null] = figures.map(Number);
  const deducts = action.kind === 'withdrawal' || action.kind === 'time-penalty';
  const aboutLastPlay = action.kind === 'withdrawal' || action.kind === 'challenge-bonus';
  const seat = named ? Number(named) - 1 : aboutLastPlay ? scene.lastPlayer : scene.seat;
  if (seat < 0 || seat >= scene.seats) return 'no-such-seat';
  const score = deducts && written ? -Math.abs(written) : written;
  return { ...action, seat, score, total, rack, exchanged };
}

/** Letters in either case and `?` for a blank, or null where one is not in the set. */
export function readTiles(text: string, tileSet: TileSet): Tile[] | null {
  const tiles = [...text.normalize('NFC').replace(/\s/g, '')].map((key) =>
    key === BLANK ? BLANK : letterOfKey(key, tileSet),
  );
  return tiles.every((tile) => tile !== null) ? tiles : null;
}

function startsWithRack([first = '', second = '']: readonly string[], scene: LineScene): boolean {
  if (!/^[\p{L}?]+$/u.test(first)) return false;
  if (scene.laid?.length) return true;
  // PAS and SÜRE are also racks, which a position after them shows.
  return readPosition(second) !== null || !(PASS.test(first) || TIME.test(first));
}

function readMove(words: readonly string[], scene: LineScene): Move | LineFault {
  if (scene.laid?.length) return { action: { kind: 'play', tiles: scene.laid }, figures: words };
  const [head = '', ...figures] = words;
  if (PASS.test(head)) return { action: { kind: 'pass' }, figures };
  if (head === '--') return { action: { kind: 'withdrawal' }, figures };
  if (/^\+\d/.test(head)) return { action: { kind: 'challenge-bonus' }, figures: words };
  if (TIME.test(head) && figures.length > 0) return { action: { kind: 'time-penalty' }, figures };
  if (head.startsWith('-')) {
    const counted = /^-\d+$/.test(head);
    const exchanged = counted ? [] : readTiles(head.slice(1), scene.tileSet);
    if (!exchanged) return 'unknown-letter';
    const count = counted ? Number(head.slice(1)) : exchanged.length;
    if (count < 1 || count > RACK_SIZE) return 'unreadable';
    return { action: { kind: 'exchange', count }, figures, exchanged };
  }
  const position = readPosition(head);
  if (!position || !figures[0]) return 'unreadable';
  const tiles = readWord(figures[0], position, scene);
  if (typeof tiles === 'string') return tiles;
  return { action: { kind: 'play', tiles }, figures: figures.slice(1) };
}

interface Position {
  readonly square: string;
  readonly direction: Direction;
}

function readPosition(text: string): Position | null {
  const name = text.toUpperCase().replace('İ', 'I');
  if (/^[A-Z]\d+$/.test(name)) return { square: name, direction: 'down' };
  if (!/^\d+[A-Z]$/.test(name)) return null;
  return { square: name.slice(-1) + name.slice(0, -1), direction: 'across' };
}

function readWord(
  word: string,
  { square, direction }: Position,
  { board, tileSet }: LineScene,
): PlacedTile[] | LineFault {
  // Among capitals a small letter is a blank, as in a game file. Without any, it is just typing.
  const hasCapitals = /\p{Lu}/u.test(word);
  const tiles: PlacedTile[] = [];
  let index = SQUARE_PATTERN.test(square) ? indexOfSquare(square) : null;
  for (const [, marked, key = ''] of word.replace(/[()]/g, '').matchAll(/(\?)?(.)/gu)) {
    if (index === null) return 'off-board';
    const lying = tileAt(board, index, tileSet);
    const letter = key === '.' ? lying?.letter : letterOfKey(key, tileSet);
    if (!letter) return key === '.' ? 'empty-square' : 'unknown-letter';
    if (lying && lying.letter !== letter) return 'other-letter';
    const blank = Boolean(marked) || (hasCapitals && /\p{Ll}/u.test(key));
    if (!lying) tiles.push({ square: squareAt(index), letter, blank });
    index = stepFrom(index, direction, 1);
  }
  return tiles.length > 0 ? tiles : 'no-new-tile';
}
