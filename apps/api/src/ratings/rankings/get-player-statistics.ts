import type { PlayerStatistics } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { idsOfPerson } from '../../people/players/aliases.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import { FEAT_COLUMNS, OWN_RESULTS } from './player-page.sql.js';

const listOf = (select: string): string =>
  `(SELECT coalesce(json_agg(item), '[]') FROM (${select}) item)`;

const SQL = `
  WITH own AS (SELECT * FROM ${OWN_RESULTS})
  SELECT wins / games AS "winRate",
    CASE WHEN rating IS NOT NULL THEN
      (SELECT count(*)::integer + 1 FROM ratings above WHERE above.rating > ratings.rating) END AS rank,
    (SELECT count(*)::integer FROM own) AS results,
    (SELECT avg(own_score)::float8 FROM own) AS "averageScore",
    ${listOf(`SELECT ${FEAT_COLUMNS}, own_score AS score FROM own
      ORDER BY own_score DESC, played_on, recording_number LIMIT 5`)} AS "bestGames",
    ${listOf(`SELECT ${FEAT_COLUMNS}, score, word, turn FROM own JOIN best_plays USING (game_id, player_id)
      WHERE word IS NOT NULL ORDER BY score DESC, played_on, recording_number LIMIT 5`)} AS "bestPlays",
    ${listOf(`SELECT DISTINCT ON (played_on) played_on AS day, after AS rating FROM rating_changes
      WHERE player_id = $2 ORDER BY played_on, recording_number DESC`)} AS history
  FROM players LEFT JOIN ratings ON player_id = id WHERE id = $2`;

export class GetPlayerStatistics extends Query<Refusable<PlayerStatistics>> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetPlayerStatistics)
export class GetPlayerStatisticsHandler implements IQueryHandler<GetPlayerStatistics> {
  constructor(private readonly database: Database) {}

  async execute({ playerId }: GetPlayerStatistics): Promise<Refusable<PlayerStatistics>> {
    const ids = await idsOfPerson(this.database.pool, playerId);
    return (await this.database.row<PlayerStatistics>(SQL, [ids, ids[0]])) ?? refuse('not-found');
  }
}
