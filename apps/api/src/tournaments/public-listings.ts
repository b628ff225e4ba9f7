// Choices among the tournaments that public lists show.
import { idSchema, type ListedTournament, type Page } from '@istaka/contracts';
import { Any, MoreThanOrEqual, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { rowsOf } from '../platform/index.js';
import { tournamentsWithLabels } from './stored-tournaments.js';
import { listedView, pageOfTournaments } from './tournament-pages.js';
import { TournamentLabelsEntity } from './tournament.entity.js';

/** Those that have not begun and start on `today` or later, the soonest first. */
export async function upcomingTournaments(
  manager: EntityManager,
  today: string,
  limit: number,
): Promise<ListedTournament[]> {
  const planned = await tournamentsWithLabels(manager)
    .addSelect('tournament.listing')
    .where({ status: 'planned', startsOn: MoreThanOrEqual(today) })
    .andWhere('NOT labels.unlisted')
    .orderBy({ 'tournament.startsOn': 'ASC', 'tournament.id': 'ASC' })
    .limit(limit)
    .getMany();
  return planned.map(listedView);
}

/** The latest of those whose name and venue, as one text, fit. */
export async function tournamentsFitting(
  manager: EntityManager,
  fits: (text: string) => boolean,
  limit: number,
): Promise<Page<ListedTournament>> {
  const labels = manager
    .createQueryBuilder(TournamentLabelsEntity, 'labels')
    .select(['id', `concat_ws(' ', name, venue) AS text`]);
  const all = await rowsOf(labels, z.object({ id: idSchema, text: z.string() }));
  const ids = all.filter(({ text }) => fits(text)).map(({ id }) => id);
  return pageOfTournaments(manager, { id: Any(ids) }, { limit }, { withUnlisted: false });
}
