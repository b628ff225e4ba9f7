import { gameLeafOf } from '@istaka/record';
import type { GameEvent } from '@istaka/rules';
import { loggedStream } from '../public-log/index.js';
import { GAME } from './game.aggregate.js';
import { changesResult } from './results/results.projection.js';

const MILESTONES: ReadonlySet<GameEvent['type']> = new Set([
  'GameCreated',
  'GameEnded',
  'ResultAmended',
  'RulingMade',
]);

/** A game is logged as it is created, before anyone joins. Ordinary moves add nothing. */
export const LOGGED_GAMES = loggedStream(GAME, (state, events, head) => {
  const last = events.at(-1);
  const isNews = events.some((event) => MILESTONES.has(event.type) || changesResult(event));
  return last && isNews ? [gameLeafOf(state, head, last.time)] : [];
});
