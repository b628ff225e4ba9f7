import { gamesOf, type TournamentState } from '@istaka/tournament';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { outcomeMarks } from '../games/index.js';
import { profilesDigest } from '../people/index.js';
import { Port, SharedStream, rowsOf, type Subquery } from '../platform/index.js';
import { clubsDigest } from './entrants/entrant-clubs.js';
import { TournamentLabelsEntity } from './tournament.entity.js';

/** Changes whenever `OPEN_DISPUTES` would, for the games in the parameter `gameIds`. */
export const OPEN_DISPUTES_DIGEST = new Port<Subquery>('the digest of open disputes');

const digest = z.string().nullable();
const marksSchema = z.object({
  version: z.int(),
  labels: z.object({
    id: z.string(),
    name: z.string(),
    venue: z.string().nullable(),
    divisions: z.array(z.string()),
    unlisted: z.boolean(),
  }),
  games: digest,
  disputes: digest,
  people: digest,
  clubs: digest,
});

/** Each differs whenever that part of a tournament's pages would. */
export type Marks = z.infer<typeof marksSchema>;

/** The games and the people that a tournament's pages show. */
export interface Subjects {
  readonly gameIds: readonly string[];
  readonly staff: readonly string[];
  /** As PostgreSQL reads them: the driver would quote thousands of ids anew for each check. */
  readonly parameters: { readonly gameIds: string; readonly playerIds: string };
}

export function subjectsOf(state: TournamentState): Subjects {
  const gameIds = gamesOf(state).map(({ gameId }) => gameId);
  const staff = [state.director, ...state.staff.assistants, ...state.staff.referees];
  const playerIds = [...staff, ...state.entrants.map(({ playerId }) => playerId)];
  const parameters = { gameIds: `{${gameIds.join()}}`, playerIds: `{${playerIds.join()}}` };
  return { gameIds, staff, parameters };
}

/** The one statement that tells whether anything has changed. */
export async function readMarks(
  manager: EntityManager,
  tournamentId: string,
  { parameters }: Subjects,
  disputesDigest: Subquery,
): Promise<Marks | undefined> {
  const marks = manager
    .createQueryBuilder(TournamentLabelsEntity, 'labels')
    .innerJoin(SharedStream, 'stream', 'stream.id = labels.id')
    .select('stream.version', 'version')
    .addSelect('to_json(labels)', 'labels')
    .addSelect(outcomeMarks, 'games')
    .addSelect(disputesDigest, 'disputes')
    .addSelect(profilesDigest, 'people')
    .addSelect(clubsDigest, 'clubs')
    .where('labels.id = :tournamentId', { tournamentId, ...parameters });
  return (await rowsOf(marks, marksSchema))[0];
}
