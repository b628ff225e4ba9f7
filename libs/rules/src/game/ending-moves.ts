import type { GameEvent } from './events.js';
import { evolveGame } from './evolve.js';
import { challengeEvent, mayExchange, passEvent } from './moves.js';
import { isLive, type GameState } from './state.js';
import { dueEnding } from './turn-order.js';

export const SCORELESS_MOVES = ['pass', 'exchange', 'won-challenge', 'failed-challenge'] as const;
export type ScorelessMove = (typeof SCORELESS_MOVES)[number];

/** Null where the move is not allowed. Neither the tiles nor the words matter to an ending. */
function eventOf(state: GameState, move: ScorelessMove): GameEvent | null {
  const turn = { seat: state.toMove, elapsedMs: 0 };
  switch (move) {
    case 'pass':
      return passEvent(state, turn);
    case 'exchange':
      return mayExchange(state, 1)
        ? { type: 'TilesExchanged', data: { ...turn, count: 0 }, sealed: { tiles: [] } }
        : null;
    case 'won-challenge':
    case 'failed-challenge':
      return state.openPlay && challengeEvent(state, turn, [], move === 'failed-challenge');
  }
}

/** True at most turns, and far cheaper than trying each move. */
function isFarFromEnding({ bag, seats, openPlay }: GameState): boolean {
  const allScored = (those: GameState['seats']): boolean =>
    those.every(({ scorelessRun }) => scorelessRun === 0);
  return bag.length > 0 && allScored(seats) && allScored(openPlay?.seatsBefore ?? []);
}

/** The moves without a play by which the player to move would end the game. Tells no secret. */
export function endingMoves(state: GameState): ScorelessMove[] {
  if (!isLive(state) || isFarFromEnding(state)) return [];
  const stamp = { time: state.createdAt, actor: null };
  return SCORELESS_MOVES.filter((move) => {
    const event = eventOf(state, move);
    return event !== null && dueEnding(evolveGame(state, { ...stamp, ...event })) !== null;
  });
}
