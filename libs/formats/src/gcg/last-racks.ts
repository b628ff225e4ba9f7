import { decodeText } from '@istaka/lexicon';
import type { Tile, TileSet } from '@istaka/rules';
import { failure, quoted, type GcgFailure } from './game.js';
import { tilesOf } from './letters.js';
import { outlineOf } from './outline.js';

export interface GcgRack {
  readonly line: number;
  /** Counts from 0. */
  readonly seat: number;
  readonly tiles: readonly Tile[];
}

/** The `#rackN` lines below the last move that name any tiles. Those above it are out of date. */
export function readLastRacks(
  source: Uint8Array,
  tileSet: TileSet,
): { readonly ok: true; readonly racks: GcgRack[] } | GcgFailure {
  const outline = outlineOf(decodeText(source));
  if (!outline.ok) return outline;
  const lastMove = outline.moves.at(-1)?.line ?? 0;
  const racks: GcgRack[] = [];
  for (const { line, name, text } of outline.pragmas) {
    const player = /^rack(\d)$/.exec(name)?.[1];
    if (line < lastMove || player === undefined || text === '') continue;
    const { tiles, unknown } = tilesOf(text.replaceAll(' ', ''), tileSet);
    if (unknown[0] !== undefined) {
      const message = `${quoted(unknown[0])} is not in the ${tileSet.id} tile set`;
      return failure(line, 'unknown-letter', message);
    }
    racks.push({ line, seat: Number(player) - 1, tiles });
  }
  return { ok: true, racks };
}
