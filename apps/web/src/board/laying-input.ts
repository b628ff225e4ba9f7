import {
  BLANK,
  CENTRE,
  crossing,
  indexOfSquare,
  isOccupied,
  stepFrom,
  type Direction,
} from '@istaka/rules';
import {
  laidAt,
  layAtCursor,
  put,
  recall,
  slotsInHand,
  type LaidTile,
  type Laying,
} from './laying.js';
import { letterOfKey, twinOf } from './typed-letters.js';

const ARROWS: Readonly<Record<string, [Direction, 1 | -1]>> = {
  ArrowLeft: ['across', -1],
  ArrowRight: ['across', 1],
  ArrowUp: ['down', -1],
  ArrowDown: ['down', 1],
};

/** A tap lays the raised tile, takes a laid one back, or sets the cursor and then turns it. */
export function tapSquare(laying: Laying, index: number): Laying {
  const { cursor, selected } = laying;
  const laid = laidAt(laying, index);
  if (laid)
    return {
      ...laying,
      laid: laying.laid.filter((tile) => tile !== laid),
      cursor: cursor && { ...cursor, index },
    };
  if (isOccupied(laying.board, index)) return laying;
  if (selected !== null) return put(laying, selected, index);
  if (cursor?.index !== index) return { ...laying, cursor: { index, direction: 'across' } };
  return { ...laying, cursor: cursor.direction === 'across' ? { index, direction: 'down' } : null };
}

/** A tap lays the tile at the cursor. With no cursor it raises the tile, for a square to be tapped. */
export function tapSlot(laying: Laying, id: number): Laying {
  const tile = slotsInHand(laying).find((slot) => slot.id === id)?.tile;
  if (!tile) return laying;
  if (laying.cursor) return layAtCursor(laying, { slot: id, letter: tile, blank: tile === BLANK });
  return { ...laying, selected: laying.selected === id ? null : id };
}

function tileFor(laying: Laying, letter: string, blank: boolean): Omit<LaidTile, 'square'> | null {
  if (!laying.slots) return { slot: null, letter, blank };
  const slot = slotsInHand(laying).find(({ tile }) => tile === (blank ? BLANK : letter));
  return slot ? { slot: slot.id, letter, blank } : null;
}

/** Lays the letter itself, or else its twin, or else a blank. */
export function typeLetter(laying: Laying, letter: string, asBlank: boolean): Laying {
  const twin = twinOf(letter, laying.tileSet);
  const tile =
    tileFor(laying, letter, asBlank) ??
    tileFor(laying, letter, false) ??
    (twin ? tileFor(laying, twin, false) : null) ??
    tileFor(laying, letter, true);
  return tile ? layAtCursor(laying, tile) : laying;
}

export function undo(laying: Laying): Laying {
  const last = laying.laid.at(-1);
  if (!last) return laying;
  const cursor = {
    index: indexOfSquare(last.square),
    direction: laying.cursor?.direction ?? 'across',
  };
  return { ...laying, laid: laying.laid.slice(0, -1), cursor };
}

function swapForTwin(laying: Laying): Laying {
  const last = laying.laid.at(-1);
  const twin = last && twinOf(last.letter, laying.tileSet);
  if (!last || !twin) return laying;
  const without = undo(laying);
  const tile = tileFor(without, twin, last.blank) ?? tileFor(without, twin, !last.blank);
  return tile ? layAtCursor(without, tile) : laying;
}

/** Null for a key that means nothing here, and is left to the browser. */
export function pressKey(laying: Laying, key: string, shift: boolean): Laying | null {
  const cursor = laying.cursor ?? { index: CENTRE, direction: 'across' };
  const arrow = ARROWS[key];
  if (arrow) {
    const index = (laying.cursor && stepFrom(cursor.index, ...arrow)) ?? cursor.index;
    return { ...laying, cursor: { ...cursor, index } };
  }
  if (key === ' ')
    return { ...laying, cursor: { ...cursor, direction: crossing(cursor.direction) } };
  if (key === 'Backspace' || key === 'Delete') return undo(laying);
  if (key === 'Escape') return recall(laying);
  if (key === '.') return swapForTwin(laying);
  const letter = letterOfKey(key, laying.tileSet);
  return letter ? typeLetter({ ...laying, cursor }, letter, shift) : null;
}
