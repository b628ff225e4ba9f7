import type { GameState } from './state.js';

/** `{ ...state, ...changes }`, but a replay takes a third less: V8 spreads a large object slowly. */
export function changed(state: GameState, changes: Partial<GameState>): GameState {
  const copy: Required<GameState> = {
    version: state.version,
    setup: state.setup,
    createdAt: state.createdAt,
    started: state.started,
    unopened: state.unopened,
    openings: state.openings,
    seats: state.seats,
    board: state.board,
    bag: state.bag,
    setAside: state.setAside,
    tilesDrawn: state.tilesDrawn,
    toMove: state.toMove,
    turns: state.turns,
    timer: state.timer,
    openPlay: state.openPlay,
    lastRound: state.lastRound,
    leavers: state.leavers,
    sheet: state.sheet,
    ending: state.ending,
    voided: state.voided,
    revealed: state.revealed,
    settlement: state.settlement,
    disputes: state.disputes,
    earlierResults: state.earlierResults,
    copyOf: state.copyOf,
    apartFrom: state.apartFrom,
    ratingAnnulled: state.ratingAnnulled,
  };
  return Object.assign(copy, changes);
}
