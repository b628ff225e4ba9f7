import {
  daySchema,
  idSchema,
  type ListedTournament,
  type Page,
  type PageQuery,
} from '@istaka/contracts';
import type { EntityManager, FindOptionsWhere } from 'typeorm';
import { z } from 'zod';
import { readCursor, toPage } from '../platform/index.js';
import { tournamentsWithLabels } from './stored-tournaments.js';
import type { TournamentEntity } from './tournament.entity.js';

export function listedView({ labels, listing }: TournamentEntity): ListedTournament {
  const { id, name, venue, unlisted } = labels;
  return { id, name, venue, unlisted, ...listing };
}

/** A page of the tournaments that meet `where`, latest first. */
export async function pageOfTournaments(
  manager: EntityManager,
  where: FindOptionsWhere<TournamentEntity>,
  query: PageQuery,
  { withUnlisted }: { withUnlisted: boolean },
): Promise<Page<ListedTournament>> {
  const tournaments = tournamentsWithLabels(manager)
    .addSelect('tournament.listing')
    .where(where)
    .orderBy({ 'tournament.startsOn': 'DESC', 'tournament.id': 'DESC' })
    .limit(query.limit + 1);
  if (!withUnlisted) tournaments.andWhere('NOT labels.unlisted');
  const after = readCursor(query, z.tuple([daySchema, idSchema]));
  if (after) tournaments.andWhere('(tournament.startsOn, tournament.id) < (:...after)', { after });
  const listed = (await tournaments.getMany()).map(listedView);
  return toPage(listed, query, ({ startsOn, id }) => [startsOn, id]);
}
