import type { OutBonusRule } from '../game/settings.js';
import { valueOfTiles, type Tile, type TileSet } from '../tiles.js';

export interface RackPoints {
  /** Zero or less. */
  readonly penalty: number;
  readonly bonus: number;
}

/**
 * Rule 12 and the `outBonus` setting: what each seat loses and gains at the end.
 * An empty rack went out, and null is a seat that is out of the settlement.
 */
export function rackPoints(
  racks: readonly (readonly Tile[] | null)[],
  tileSet: TileSet,
  outBonus: OutBonusRule,
): RackPoints[] {
  const doubled = outBonus === 'double' && racks.some((rack) => rack?.length === 0);
  const sum = racks.reduce((total, rack) => total + valueOfTiles(rack ?? [], tileSet), 0);
  return racks.map((rack) => {
    if (rack === null) return { penalty: 0, bonus: 0 };
    if (rack.length === 0) return { penalty: 0, bonus: doubled ? 2 * sum : sum };
    // Subtracting from zero keeps a lone blank's penalty from being -0.
    return { penalty: doubled ? 0 : 0 - valueOfTiles(rack, tileSet), bonus: 0 };
  });
}
