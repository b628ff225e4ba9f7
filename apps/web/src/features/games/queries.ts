import type {
  Audit,
  Authority,
  Game,
  GameRatings,
  GamesQuery,
  ListedGame,
  Replay,
} from '@istaka/contracts';
import { resource, type List, type Resource } from '../../api/resource.js';

/** The game's page. */
export const gamePath = (id: string): string => `/games/${encodeURIComponent(id)}`;

export const gameById = (id: string): Resource<Game> => resource('/games/{id}', { path: { id } });

export const replayOf = (id: string): Resource<Replay> =>
  resource('/games/{id}/replay', { path: { id } });

export const authorityIn = (id: string): Resource<Authority> =>
  resource('/games/{id}/authority', { path: { id } });

export const ratingsOfGame = (id: string): Resource<GameRatings> =>
  resource('/games/{id}/ratings', { path: { id } });

export const games = (query: Partial<GamesQuery>): List<ListedGame> =>
  resource('/games', { query: { limit: 24, ...query } });

/** Of a live game this is a logged look at the racks: never read it ahead. */
export const auditOfGame = (id: string): Resource<Audit> =>
  resource('/games/{id}/audit', { path: { id } });
