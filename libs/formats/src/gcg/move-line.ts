import { failure, quoted, type GcgFailure } from './game.js';
import type { SeatedLine } from './players.js';
import { parsePosition, type Position } from './position.js';

type WrittenAction =
  | { readonly kind: 'play'; readonly position: Position }
  | { readonly kind: 'exchange'; readonly count: number }
  | { readonly kind: 'pass' | 'withdrawal' | 'challenge-bonus' | 'time-penalty' }
  | { readonly kind: 'out-bonus' | 'rack-penalty' };

/** A move line taken apart, before its letters are read as the tiles of any one set. */
export interface MoveLine {
  readonly ok: true;
  readonly line: number;
  readonly seat: number;
  readonly action: WrittenAction;
  readonly rack: string;
  /** The word of a play, or the tiles of an exchange or an ending. */
  readonly letters: string;
  readonly score: number | null;
  readonly total: number | null;
}

export const UNKNOWN_RACK = 'UNKNOWN';
/** Quackle writes both. */
const NO_RACK = [UNKNOWN_RACK, '_'];
/** Far past the edge of the board, where a word is no longer just misplaced. */
const LONGEST_FIELD = 30;
const NUMBER = /^(\+?-|\+)?(\d{1,6})[,;]?$/;

export function parseMoveLine({ line, seat, text }: SeatedLine): MoveLine | GcgFailure {
  const fields = text
    .replace(/[−–]/g, '-')
    .replace(/—/g, '--')
    .replace(/\+ (?=\d)/, '+')
    .split(' ');
  const [first = ''] = fields;
  const rack = /^[-(]/.test(first) || parsePosition(first) ? '' : (fields.shift() ?? '');
  const move = fields.shift() ?? '';
  const position = parsePosition(move);
  const word = position ? (fields.shift() ?? '') : '';
  const [scoreField = '', totalField = ''] = fields;

  const unreadable = (cause: string): GcgFailure => failure(line, 'unreadable-move', cause);
  if (position && !/^[^\d+-]*[\p{L}.][^\d+-]*$/u.test(word.slice(0, LONGEST_FIELD))) {
    return unreadable(`no word follows the position ${move}`);
  }
  const read: Pick<MoveLine, 'action' | 'letters'> | null = position
    ? // Some annotators put the letters that were already on the board in brackets.
      { action: { kind: 'play', position }, letters: word.replace(/[()]/g, '') }
    : otherAction(move, rack, scoreField);
  if (!read) {
    const found = move === '' ? 'the line ends' : `found ${quoted(move)}`;
    return unreadable(`expected a position such as 8H, "-" or "(…)", but ${found}`);
  }
  const overlong = [read.letters, rack].find((field) => field.length > LONGEST_FIELD);
  if (overlong) return unreadable(`${quoted(overlong)} is too long`);

  const score = numberOf(scoreField);
  const total = numberOf(totalField);
  if (score === null && scoreField !== '') {
    return failure(line, 'unreadable-number', `${quoted(scoreField)} is not a score`);
  }
  // Any text may follow the score, but what begins like a number was meant as the total.
  if (total === null && /^[+-]?\d/.test(totalField)) {
    return failure(line, 'unreadable-number', `${quoted(totalField)} is not a total`);
  }
  return { ok: true, line, seat, ...read, rack: NO_RACK.includes(rack) ? '' : rack, score, total };
}

function otherAction(
  move: string,
  rack: string,
  score: string,
): Pick<MoveLine, 'action' | 'letters'> | null {
  if (move === '-' || move === '-0') return { action: { kind: 'pass' }, letters: '' };
  if (move === '--') return { action: { kind: 'withdrawal' }, letters: '' };
  if (/^-\d{1,2}$/.test(move))
    return { action: { kind: 'exchange', count: Number(move.slice(1)) }, letters: '' };
  if (move.startsWith('-')) {
    return { action: { kind: 'exchange', count: move.length - 1 }, letters: move.slice(1) };
  }
  if (/^\(challenge\)$/i.test(move)) return { action: { kind: 'challenge-bonus' }, letters: '' };
  // In capitals, TIME is four tiles.
  if (/^\([Tt]ime\)$/.test(move)) return { action: { kind: 'time-penalty' }, letters: '' };
  if (!move.startsWith('(') || !move.endsWith(')')) return null;

  const letters = move.slice(1, -1);
  const ownTiles = rack !== '' && [...rack].sort().join() === [...letters].sort().join();
  const kind = ownTiles || score.includes('-') ? 'rack-penalty' : 'out-bonus';
  return { action: { kind }, letters };
}

function numberOf(field: string): number | null {
  const [, sign, digits] = NUMBER.exec(field) ?? [];
  if (digits === undefined) return null;
  return sign?.includes('-') ? 0 - Number(digits) : Number(digits);
}
