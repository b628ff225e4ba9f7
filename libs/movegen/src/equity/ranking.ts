import { sortTiles, valueOfTiles, type Tile, type TileSet } from '@istaka/rules';
import type { BotPosition } from '../bot.js';
import { TENTHS, finderFor } from '../play-finder.js';
import { marksOfRack, type Hand } from '../rack.js';
import type { ScoredMove, Strategy } from '../self-play.js';
import type { WordGraph } from '../word-graph.js';
import { worthOfLeave, type LeaveTable } from './leaves.js';

export interface RankedMove extends ScoredMove {
  /** A play's main word. */
  readonly word: string | null;
  /** The score plus the worth of the leave, to a tenth of a point. */
  readonly equity: number;
}

const PASS = { move: { type: 'pass' }, word: null, score: 0 } as const;

export function tenthsOfLeave(
  leaves: LeaveTable,
  leave: readonly Tile[],
  bagCount: number,
  tileSet: TileSet,
): number {
  const worth = bagCount > 0 ? worthOfLeave(leaves, leave) : -valueOfTiles(leave, tileSet);
  return Math.round(TENTHS * worth) + 0;
}

/**
 * Plays and exchanges by equity, best first, or a pass where there is neither. Once the bag is
 * empty, a leave counts as its rack penalty.
 */
export function rankMoves(
  graph: WordGraph,
  leaves: LeaveTable,
  position: BotPosition,
  limit: number,
): RankedMove[] {
  const { tileSet } = graph;
  const { board, bagCount, exchangeMinimum, mayOnlyPass } = position;
  const rack = sortTiles(position.rack, tileSet);
  const whole = (1 << marksOfRack(rack, tileSet).length) - 1;
  const tilesIn = (hand: Hand): Tile[] => rack.filter((_, at) => (hand >> at) & 1);
  const worths = Array.from({ length: whole + 1 }, (_, hand) =>
    tenthsOfLeave(leaves, tilesIn(hand), bagCount, tileSet),
  );
  const pass = { ...PASS, equity: (worths[whole] ?? 0) / TENTHS };
  if (mayOnlyPass) return [pass].slice(0, limit);

  const moves = finderFor(graph)
    .best(board, rack, limit, worths)
    .map(({ play: { tiles, word, score }, weight }): RankedMove => ({
      move: { type: 'place', tiles },
      word,
      score,
      equity: weight / TENTHS,
    }));
  const toBeat = moves[limit - 1]?.equity ?? -Infinity;
  const offered = new Set<string>();
  for (let kept = 0; kept < whole && bagCount >= exchangeMinimum; kept++) {
    const equity = (worths[kept] ?? 0) / TENTHS;
    if (equity <= toBeat) continue;
    const tiles = tilesIn(whole ^ kept);
    if (tiles.length > bagCount || offered.has(tiles.join(''))) continue;
    offered.add(tiles.join(''));
    moves.push({ move: { type: 'exchange', tiles }, word: null, score: 0, equity });
  }
  if (moves.length === 0) moves.push(pass);
  return moves.sort((a, b) => b.equity - a.equity).slice(0, limit);
}

export function equityStrategy(graph: WordGraph, leaves: LeaveTable): Strategy {
  return (position) => rankMoves(graph, leaves, position, 1)[0] ?? PASS;
}
