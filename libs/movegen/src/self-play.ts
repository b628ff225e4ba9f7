import {
  EMPTY_BOARD,
  PRESETS,
  RACK_SIZE,
  layTiles,
  rackTilesOf,
  tilesBeyond,
  type Tile,
} from '@istaka/rules';
import { scramble } from './bits.js';
import { chooseMove, type BotMove, type BotPosition } from './bot.js';
import { bestPlays } from './plays.js';
import type { WordGraph } from './word-graph.js';

export interface ScoredMove {
  readonly move: BotMove;
  readonly score: number;
}

export type Strategy = (position: BotPosition, seat: number) => ScoredMove;

/** A move, and the position in which it was made. */
export interface SelfPlayTurn extends BotPosition, ScoredMove {
  readonly seat: number;
  readonly otherRack: readonly Tile[];
  /** The mover's points less the other's. */
  readonly lead: number;
}

const SCORELESS_TURNS = 6;

/** The bot's own choice. */
export function greedyStrategy(graph: WordGraph): Strategy {
  return (position) => {
    const [best] = bestPlays(graph, position.board, position.rack, 1);
    if (!best) return { move: chooseMove(graph, position), score: 0 };
    return { move: { type: 'place', tiles: best.tiles }, score: best.score };
  };
}

/**
 * The turns of a game for two under the tournament preset. It makes no events and checks no move,
 * so it is quick. The seed, a whole number, decides every draw.
 */
export function* selfPlay(
  graph: WordGraph,
  seed: number,
  strategy: Strategy = greedyStrategy(graph),
): Generator<SelfPlayTurn, void> {
  const { tileSet } = graph;
  const { exchangeMinimum } = PRESETS.tournament;
  const bag = [...tileSet.bag];
  let draws = scramble(seed);
  const filled = (kept: Tile[]): Tile[] => {
    while (kept.length < RACK_SIZE && bag.length > 0) {
      kept.push(...bag.splice((scramble(++draws) >>> 0) % bag.length, 1));
    }
    return kept;
  };

  let [rack, otherRack] = [filled([]), filled([])];
  let board = EMPTY_BOARD;
  let lead = 0;
  for (let seat = 0, idle = 0; otherRack.length > 0 && idle < SCORELESS_TURNS; seat = 1 - seat) {
    const scorelessTurns = idle >> 1;
    const position = { board, rack, bagCount: bag.length, exchangeMinimum, scorelessTurns };
    const { move, score } = strategy(position, seat);
    yield { seat, otherRack, lead, move, score, ...position };
    if (move.type === 'place') {
      board = layTiles(board, move.tiles, tileSet);
      rack = filled(tilesBeyond(rack, rackTilesOf(move.tiles)));
    } else if (move.type === 'exchange') {
      rack = filled(tilesBeyond(rack, move.tiles));
      bag.push(...move.tiles);
    }
    idle = move.type === 'place' ? 0 : idle + 1;
    lead = 0 - lead - score;
    [rack, otherRack] = [otherRack, rack];
  }
}
