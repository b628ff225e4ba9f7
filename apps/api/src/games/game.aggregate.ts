import type { Aggregate, Stream } from '@istaka/event-store';
import { GameSecrets } from '@istaka/record';
import { evolveGame, type GameEvent, type GameState } from '@istaka/rules';
import {
  DISPUTES,
  amendmentJobs,
  projectDisputes,
} from '../corrections/disputes/disputes.projection.js';
import { nodeCryptography } from '../platform/keys/node-cryptography.js';
import { BEST_PLAYS, projectBestPlays } from '../ratings/rankings/best-plays.projection.js';
import { RESULTS, projectResults, ratingJobs } from './results/results.projection.js';
import { tournamentJobs } from '../tournaments/tournaments.projection.js';
import { GAMES, GAME_SEATS, gameJobs, projectGames } from './games.projection.js';

export type GameStream = Stream<GameState, GameEvent>;

/** A game's stream, whose secret is its seed, and all that is derived from it. */
export const GAME: Aggregate<GameState, GameEvent> = {
  kind: 'game',
  evolve: evolveGame,
  upcasters: {},
  commit: ({ id, secret }, { seats }, version, sealed) =>
    new GameSecrets(nodeCryptography, id, secret).commitment(
      seats.map((seat) => seat.entropy),
      version,
      sealed,
    ),
  readModels: [
    { table: GAMES, streamColumn: 'id' },
    { table: GAME_SEATS, streamColumn: 'game_id' },
    { table: DISPUTES, streamColumn: 'game_id' },
    { table: RESULTS, streamColumn: 'game_id' },
    { table: BEST_PLAYS, streamColumn: 'game_id' },
  ],
  project: (id, state, events) => [
    ...projectGames(id, state, events),
    ...projectDisputes(id, state, events),
    ...projectResults(id, state, events),
    ...projectBestPlays(id, state, events),
  ],
  followUps: (id, state, events) => [
    ...gameJobs(id, state),
    ...ratingJobs(state, events),
    ...amendmentJobs(state, events),
    ...tournamentJobs(state, events),
  ],
};
