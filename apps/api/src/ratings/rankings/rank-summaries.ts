// What the rating job does, in its own transaction, to keep the summaries true.
import type { EntityManager } from 'typeorm';
import type { ResultOrder } from '../../games/index.js';
import { connectionOf } from '../../platform/index.js';
import { RatingBandEntity } from './rank-summaries.entity.js';
import { BANDS_OF_PLAYERS, COUNT_ALL_BANDS, COUNT_BANDS } from './rating-bands.sql.js';
import { FOLLOW_RATING_CHANGES } from './leaders.sql.js';

/** The changes from `from` on are stored already, and `replaceRatings` touches only these players. */
export async function withRankSummaries(
  manager: EntityManager,
  { from, players }: { from: ResultOrder; players: readonly string[] },
  replaceRatings: () => Promise<void>,
): Promise<void> {
  const connection = connectionOf(manager);
  const left = await BANDS_OF_PLAYERS.run(connection, players);
  await replaceRatings();
  await COUNT_BANDS.run(connection, left, players);
  await FOLLOW_RATING_CHANGES.run(connection, from);
}

export async function countAllBands(manager: EntityManager): Promise<void> {
  await manager.deleteAll(RatingBandEntity);
  await COUNT_ALL_BANDS.run(connectionOf(manager));
}
