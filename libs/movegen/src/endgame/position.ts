import {
  awaitsAcceptance,
  currentScores,
  isLive,
  seatAt,
  type Board,
  type GameSettings,
  type GameState,
  type Tile,
} from '@istaka/rules';

/** A game for two whose bag is empty. In each pair, the player to move comes first. */
export interface Endgame {
  readonly board: Board;
  readonly racks: readonly [readonly Tile[], readonly Tile[]];
  /** The mover's points less the other's, so far. It decides only who wins. */
  readonly lead: number;
  /** The turns that are left of the last round, or null under the `first-out` ending. */
  readonly lastTurns: number | null;
  readonly stalemate: GameSettings['stalemate'];
  /** Each player's run of the turns that the stalemate rule counts. */
  readonly idleTurns: readonly [number, number];
}

/** Null unless two play on with an empty bag. A play that is open to a challenge stands. */
export function endgameOf(state: GameState): Endgame | null {
  if (!isLive(state) || awaitsAcceptance(state)) return null;
  if (state.seats.length !== 2 || state.bag.length > 0) return null;
  const { stalemate } = state.setup.rules;
  const mover = seatAt(state, state.toMove);
  const other = seatAt(state, 1 - state.toMove);
  const scores = currentScores(state);
  return {
    board: state.board,
    racks: [mover.rack, other.rack],
    lead: (scores[state.toMove] ?? 0) - (scores[1 - state.toMove] ?? 0),
    lastTurns: state.lastRound?.length ?? null,
    stalemate,
    idleTurns: idleTurnsOf(state),
  };
}

export function idleTurnsOf(state: GameState): Endgame['idleTurns'] {
  const run = state.setup.rules.stalemate === 'two-passes' ? 'passRun' : 'scorelessRun';
  return [seatAt(state, state.toMove)[run], seatAt(state, 1 - state.toMove)[run]];
}

/** How many passes in a row would end the game, after these runs. */
export function passesToEnd(
  stalemate: Endgame['stalemate'],
  [mover, other]: Endgame['idleTurns'] = [0, 0],
): number {
  const run = stalemate === 'two-passes' ? 2 : 3;
  return Math.max(0, 2 * (run - mover) - 1, 2 * (run - other));
}
