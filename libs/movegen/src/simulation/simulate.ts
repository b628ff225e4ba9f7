import {
  RACK_SIZE,
  layTiles,
  rackTilesOf,
  tilesBeyond,
  type GameSettings,
  type Tile,
} from '@istaka/rules';
import type { BotPosition } from '../bot.js';
import { dealsOf } from '../deals.js';
import { worthOfLeave, type LeaveTable } from '../equity/leaves.js';
import { equityStrategy } from '../equity/ranking.js';
import { rackSpread } from '../rack-spread.js';
import type { ScoredMove } from '../self-play.js';
import { unseenTiles } from '../unseen.js';
import type { WordGraph } from '../word-graph.js';
import { meanWithError } from './estimate.js';
import { resultOfSpread, winChance, type WinModel } from './win-model.js';

/** What the mover in a game for two may know. */
export interface SimulatedPosition extends Omit<BotPosition, 'mayOnlyPass' | 'scorelessTurns'> {
  /** The mover's points less the other's. */
  readonly lead: number;
  readonly ending: GameSettings['ending'];
  /** The turns that are left of the last round, once it has begun. */
  readonly lastTurns?: number | null;
}

export interface Simulation {
  readonly leaves: LeaveTable;
  readonly winModel: WinModel;
  /** How many deals of the unseen tiles each move is tried on: two or more. */
  readonly samples: number;
  /** A whole number, which decides the deals. */
  readonly seed: number;
}

/** Each error is the standard error of sampling. It leaves out what the models get wrong. */
export interface Prospects {
  /** From 0 to 1, with a draw as half a win. */
  readonly winChance: number;
  readonly winChanceError: number;
  /** What the mover gains in spread by the move and the two after it, leaves included. */
  readonly gain: number;
  readonly gainError: number;
}

/** The other's reply, and the mover's next move. */
const PLIES = 2;

/**
 * The moves with their prospects, the likeliest to win first. Every move meets the same deals, so
 * its figures do not depend on which others are tried.
 */
export function simulateMoves<Candidate extends ScoredMove>(
  graph: WordGraph,
  position: SimulatedPosition,
  candidates: readonly Candidate[],
  simulation: Simulation,
): (Candidate & Prospects)[] {
  const { samples, seed } = simulation;
  if (samples < 2) throw new RangeError('An error needs two samples or more.');
  const unseen = unseenTiles(position, graph.tileSet);
  const held = unseen.length - position.bagCount;
  if (held < 1 || held > RACK_SIZE) {
    throw new RangeError(`The bag and the board leave the other player ${held} tiles.`);
  }
  const deals = dealsOf(unseen, samples, seed);
  return candidates
    .map((candidate) => {
      const ends = deals.map((deal) => playOn(graph, position, candidate, deal, simulation));
      const wins = meanWithError(ends.map(({ chance }) => chance));
      const gains = meanWithError(ends.map(({ lead }) => lead - position.lead));
      return {
        ...candidate,
        winChance: wins.mean,
        winChanceError: wins.error,
        gain: gains.mean,
        gainError: gains.error,
      };
    })
    .sort((a, b) => b.winChance - a.winChance || b.gain - a.gain);
}

interface Player {
  rack: readonly Tile[];
  /** The worth of the tiles that their last move kept. */
  leave: number;
  points: number;
}

/** A deal is the bag in the order of drawing, and then the other's rack. */
function playOn(
  graph: WordGraph,
  position: SimulatedPosition,
  first: ScoredMove,
  deal: readonly Tile[],
  { leaves, winModel }: Simulation,
): { lead: number; chance: number } {
  const { tileSet } = graph;
  const { exchangeMinimum, ending } = position;
  const choose = equityStrategy(graph, leaves);
  const bag = deal.slice(0, position.bagCount);
  const own: Player = { rack: position.rack, leave: 0, points: position.lead };
  const other: Player = { rack: deal.slice(bag.length), leave: 0, points: 0 };
  let { board } = position;
  let turnsLeft = position.lastTurns ?? Infinity;

  // A last round is short, so it is played out.
  for (let ply = 0; ply <= PLIES || turnsLeft < Infinity; ply++) {
    const player = ply % 2 === 0 ? own : other;
    const { rack } = player;
    const { move, score } =
      ply === 0 ? first : choose({ board, rack, bagCount: bag.length, exchangeMinimum }, ply % 2);
    const given = move.type === 'exchange' ? move.tiles : [];
    const kept = tilesBeyond(rack, move.type === 'place' ? rackTilesOf(move.tiles) : given);
    const drawn = bag.splice(0, RACK_SIZE - kept.length);
    // At the back, so that what a deal has next does not depend on the move.
    bag.push(...given);
    if (move.type === 'place') board = layTiles(board, move.tiles, tileSet);
    player.rack = [...kept, ...drawn];
    player.leave = bag.length > 0 ? worthOfLeave(leaves, kept) : 0;
    player.points += score;

    turnsLeft--;
    if (ending === 'last-round' && drawn.length > 0 && bag.length === 0) turnsLeft = 2;
    if (ending === 'first-out' ? player.rack.length === 0 : turnsLeft === 0) {
      const lead = own.points - other.points + rackSpread(own.rack, other.rack, tileSet);
      return { lead, chance: resultOfSpread(lead) };
    }
  }
  const lead = own.points + own.leave - other.points - other.leave;
  return { lead, chance: 1 - winChance(winModel, -lead, bag.length + own.rack.length) };
}
