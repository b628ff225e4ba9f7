import type { EventStore } from '@istaka/event-store';
import { isPlayedOut, turnsOfGame, type GameTurns, type Obstacle } from '@istaka/movegen';
import { replayGame, type GameState } from '@istaka/rules';
import { GAME } from '../../games/index.js';
import { refuse, type Refusable, type Refusal } from '../../platform/index.js';
import { requestFor, type Request } from '../queue/analyses.js';

export interface FinishedGame {
  readonly state: GameState;
  readonly game: GameTurns | Obstacle;
}

/** Every review, asked for or stored, is reached through here, and so never of a game under way. */
export async function readFinished(
  store: EventStore,
  id: string,
): Promise<Refusable<FinishedGame>> {
  const stored = await store.read(GAME, id);
  if (!stored) return refuse('not-found');
  const state = replayGame(stored.events);
  if (!isPlayedOut(state)) return refuse('game-not-ended');
  return { state, game: turnsOfGame(stored.events, state) };
}

export function cannotAnalyse(reason: string): Refusal {
  return refuse('cannot-analyse', { reason });
}

export function reviewRequest(gameId: string, { lexicon, allowed, turns }: GameTurns): Request {
  return requestFor(gameId, { kind: 'review', lexicon, allowed, turns });
}

export function turnRequest(gameId: string, game: GameTurns, number: number): Refusable<Request> {
  const { lexicon, allowed, turns } = game;
  const turn = turns.find((each) => each.turn === number);
  if (!turn) return refuse('no-such-turn');
  if (turn.gap) return cannotAnalyse(turn.gap);
  return requestFor(gameId, { kind: 'turn', lexicon, allowed, turn });
}
