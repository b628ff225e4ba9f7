import {
  BLANK,
  indexOfSquare,
  isOccupied,
  squareAt,
  stepFrom,
  type Board,
  type Direction,
  type PlacedTile,
  type Tile,
  type TileSet,
} from '@istaka/rules';

export interface Cursor {
  readonly index: number;
  readonly direction: Direction;
}

/** A tile of the rack. Its id tells it from another of the same letter. */
export interface RackSlot {
  readonly id: number;
  readonly tile: Tile;
}

export interface LaidTile extends PlacedTile {
  /** Null where the rack is not known. */
  readonly slot: number | null;
}

/** A play in the making. */
export interface Laying {
  readonly board: Board;
  readonly tileSet: TileSet;
  /** In the player's own order. Null lets any letter be laid, as a scorekeeper needs. */
  readonly slots: readonly RackSlot[] | null;
  /** Oldest first. A blank whose letter is not chosen yet has `?` for it. */
  readonly laid: readonly LaidTile[];
  readonly cursor: Cursor | null;
  readonly selected: number | null;
}

export function startLaying(board: Board, tileSet: TileSet, rack: readonly Tile[] | null): Laying {
  const slots = rack && rack.map((tile, id) => ({ id, tile }));
  return { board, tileSet, slots, laid: [], cursor: null, selected: null };
}

/** Follows the game. The rack keeps its order, and tiles laid ahead stay unless they are in the way. */
export function follow(laying: Laying, board: Board, rack: readonly Tile[] | null): Laying {
  const covered = laying.laid.filter(({ square }) => isOccupied(board, indexOfSquare(square)));
  const wasPlayed = ({ id }: RackSlot): number => Number(covered.some(({ slot }) => slot === id));
  const drawn = [...(rack ?? [])];
  const before = laying.slots ?? [];
  const kept = before
    .toSorted((a, b) => wasPlayed(a) - wasPlayed(b))
    .filter(({ tile }) => drawn.includes(tile) && drawn.splice(drawn.indexOf(tile), 1));
  const firstId = Math.max(-1, ...before.map(({ id }) => id)) + 1;
  const slots = rack && [
    ...before.filter((slot) => kept.includes(slot)),
    ...drawn.map((tile, at) => ({ id: firstId + at, tile })),
  ];
  const undisturbed = covered.length === 0 && kept.length === before.length;
  return undisturbed ? { ...laying, board, slots } : { ...recall(laying), board, slots };
}

export function laidAt({ laid }: Laying, index: number): LaidTile | undefined {
  return laid.find(({ square }) => square === squareAt(index));
}

function isFree(laying: Laying, index: number): boolean {
  return !isOccupied(laying.board, index) && !laidAt(laying, index);
}

export function slotsInHand({ slots, laid }: Laying): RackSlot[] {
  return (slots ?? []).filter(({ id }) => !laid.some(({ slot }) => slot === id));
}

/** The first free square at the cursor or after it. */
function nextFree(laying: Laying, { index, direction }: Cursor): number | null {
  let at: number | null = index;
  while (at !== null && !isFree(laying, at)) at = stepFrom(at, direction, 1);
  return at;
}

/** Lays a tile at the cursor, which moves on past whatever lies in its way. */
export function layAtCursor(laying: Laying, tile: Omit<LaidTile, 'square'>): Laying {
  const { cursor } = laying;
  const index = cursor && nextFree(laying, cursor);
  if (!cursor || index === null) return laying;
  const after = {
    ...laying,
    selected: null,
    laid: [...laying.laid, { ...tile, square: squareAt(index) }],
  };
  return { ...after, cursor: { ...cursor, index: nextFree(after, cursor) ?? index } };
}

/** Puts a rack's tile on a square, from the rack or from another square. */
export function put(laying: Laying, id: number, index: number): Laying {
  const tile = laying.slots?.find((slot) => slot.id === id)?.tile;
  if (!tile || !isFree(laying, index)) return laying;
  const letter = laying.laid.find(({ slot }) => slot === id)?.letter ?? tile;
  const laid = { slot: id, letter, blank: tile === BLANK, square: squareAt(index) };
  return { ...laying, laid: [...takeBack(laying, id).laid, laid], selected: null, cursor: null };
}

export function takeBack(laying: Laying, id: number): Laying {
  return { ...laying, laid: laying.laid.filter(({ slot }) => slot !== id) };
}

export function recall(laying: Laying): Laying {
  return { ...laying, laid: [], selected: null, cursor: null };
}

/** Names the blank that waits for its letter, or takes it back. */
export function nameBlank(laying: Laying, letter: string | null): Laying {
  const laid = laying.laid.flatMap((tile) => {
    if (tile.letter !== BLANK) return [tile];
    return letter ? [{ ...tile, letter }] : [];
  });
  return { ...laying, laid };
}

/** Moves a tile to where another stands on the rack. */
export function reorder(laying: Laying, id: number, onto: number): Laying {
  const moved = laying.slots?.find((slot) => slot.id === id);
  if (!laying.slots || !moved) return laying;
  const at = laying.slots.findIndex((slot) => slot.id === onto);
  const slots = laying.slots.filter((slot) => slot !== moved).toSpliced(at, 0, moved);
  return { ...takeBack(laying, id), slots, selected: null };
}
