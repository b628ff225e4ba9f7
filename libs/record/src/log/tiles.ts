// The addresses and contents of c2sp.org/tlog-tiles.
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';

export const TILE_WIDTH = 256;
export const MOST_ENTRY_BYTES = 0xffff;
const HASH_BYTES = 32;

/** Level 0 holds leaf hashes, and each level above the roots of the full tiles below it. */
export interface Tile<Level = number | 'entries'> {
  readonly level: Level;
  readonly index: number;
  readonly width: number;
}

/** How many hashes a tree of `size` leaves has at a level. */
export function hashesAtLevel(size: number, level: number): number {
  return Math.floor(size / TILE_WIDTH ** level);
}

/** As wide as it is in a tree of `size` leaves: 0 if the tree does not reach it. */
export function tileIn(size: number, level: number, index: number): Tile<number> {
  const left = hashesAtLevel(size, level) - index * TILE_WIDTH;
  return { level, index, width: Math.max(0, Math.min(TILE_WIDTH, left)) };
}

/** The partial tiles of a tree, the lowest first. Together they cover every leaf once. */
export function edgeOf(size: number): Tile<number>[] {
  const edge: Tile<number>[] = [];
  for (let level = 0; hashesAtLevel(size, level) > 0; level++) {
    const tile = tileIn(size, level, hashesAtLevel(size, level + 1));
    if (tile.width > 0) edge.push(tile);
  }
  return edge;
}

export function tilePath({ level, index, width }: Tile): string {
  const digits = String(index).padStart(3 * Math.ceil(String(index).length / 3), '0');
  const partial = width < TILE_WIDTH ? `.p/${String(width)}` : '';
  return `tile/${String(level)}/${digits.replace(/\d{3}(?=\d)/g, 'x$&/')}${partial}`;
}

/** Null unless the path is spelt just as `tilePath` spells it. */
export function parseTilePath(path: string): Tile | null {
  const found = /^tile\/(entries|\d\d?)\/((?:x\d{3}\/){0,3}\d{3})(?:\.p\/(\d{1,3}))?$/.exec(path);
  if (!found) return null;
  const [, level = '', index = '', width = TILE_WIDTH] = found;
  const tile: Tile = {
    level: level === 'entries' ? level : Number(level),
    index: Number(index.replace(/\D/g, '')),
    width: Number(width),
  };
  return tile.width > 0 && tilePath(tile) === path ? tile : null;
}

/** Null unless the bytes are exactly `width` hashes. */
export function hashesIn(bytes: Uint8Array, width: number): string[] | null {
  if (bytes.length !== width * HASH_BYTES) return null;
  return Array.from({ length: width }, (_, at) =>
    bytesToHex(bytes.subarray(at * HASH_BYTES, (at + 1) * HASH_BYTES)),
  );
}

export function bundleOf(entries: readonly Uint8Array[]): Uint8Array {
  return concatBytes(
    ...entries.flatMap((entry) => {
      if (entry.length > MOST_ENTRY_BYTES) throw new RangeError('An entry holds at most 64 KiB');
      return [Uint8Array.of(entry.length >> 8, entry.length & 0xff), entry];
    }),
  );
}

/** Null unless the bundle is exactly `width` whole entries. */
export function entriesIn(bundle: Uint8Array, width: number): Uint8Array[] | null {
  const entries: Uint8Array[] = [];
  let at = 0;
  while (entries.length < width && at + 2 <= bundle.length) {
    const end = at + 2 + (bundle[at] ?? 0) * 256 + (bundle[at + 1] ?? 0);
    entries.push(bundle.subarray(at + 2, end));
    at = end;
  }
  return entries.length === width && at === bundle.length ? entries : null;
}
