import {
  advanceGame,
  awaitsAcceptance,
  isLive,
  seatAt,
  type GameState,
  type StampedGameEvent,
} from '@istaka/rules';
import type { BotMove } from '../bot.js';
import { idleTurnsOf } from '../endgame/position.js';
import { goesOn, type Position, type Turn } from './turn.js';

function positionOf(state: GameState): Position {
  const { ending, stalemate, exchangeMinimum } = state.setup.rules;
  const [mover, other] = [seatAt(state, state.toMove), seatAt(state, 1 - state.toMove)];
  return {
    turn: state.turns + 1,
    seat: state.toMove,
    board: state.board,
    rack: mover.rack,
    bagCount: state.bag.length,
    lead: mover.score - other.score,
    lastTurns: state.lastRound?.length ?? null,
    idleTurns: idleTurnsOf(state),
    ending,
    stalemate,
    exchangeMinimum,
  };
}

function moveIn(event: StampedGameEvent): { move: BotMove; elapsedMs: number } | null {
  switch (event.type) {
    case 'TilesPlaced':
      return { ...event.data, move: { type: 'place', tiles: [...event.data.tiles] } };
    case 'TilesExchanged':
      return { ...event.data, move: { type: 'exchange', tiles: [...event.sealed.tiles] } };
    case 'TurnPassed':
      return { ...event.data, move: { type: 'pass' } };
    default:
      return null;
  }
}

/** `unplayed` is the position in which the game stands, or in which it was cut short. */
export function onlineTurns(events: readonly StampedGameEvent[]): {
  turns: Turn[];
  unplayed: Position | null;
} {
  const turns: Turn[] = [];
  let state: GameState | null = null;
  let lastInPlay: GameState | null = null;
  for (const event of events) {
    const made = moveIn(event);
    if (state && made) {
      turns.push({
        ...positionOf(state),
        gap: null,
        move: made.move,
        withdrawn: false,
        otherRack: seatAt(state, 1 - state.toMove).rack,
        elapsedMs: state.setup.rules.clock && made.elapsedMs,
      });
    }
    const challenged = event.type === 'PlayChallenged' && !event.data.valid && turns.pop();
    if (challenged) turns.push({ ...challenged, withdrawn: true });
    state = advanceGame(state, event);
    if (isLive(state) && state.leavers.length === 0) lastInPlay = state;
  }
  if (!lastInPlay || awaitsAcceptance(lastInPlay)) return { turns, unplayed: null };
  const last = positionOf(lastInPlay);
  const otherTiles = seatAt(lastInPlay, 1 - last.seat).rack.length;
  return { turns, unplayed: goesOn(last, otherTiles) ? last : null };
}
