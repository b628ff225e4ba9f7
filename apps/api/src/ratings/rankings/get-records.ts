import type { Records } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { Roster } from '../../people/players/roster.js';
import { FEAT_COLUMNS } from './player-page.sql.js';

type Unnamed<List extends keyof Records> = Omit<Records[List][number], 'displayName'>;

const GAMES = `
  SELECT ${FEAT_COLUMNS}, score, id AS "playerId"
  FROM (SELECT * FROM results WHERE rated ORDER BY high_score DESC, played_on, recording_number LIMIT 10) top,
    unnest(players, scores) AS seat (id, score)
  ORDER BY score DESC, played_on, recording_number LIMIT 10`;

const PLAYS = `
  SELECT ${FEAT_COLUMNS}, score, word, turn, player_id AS "playerId"
  FROM best_plays JOIN results USING (game_id) WHERE rated AND word IS NOT NULL
  ORDER BY score DESC, played_on, recording_number LIMIT 10`;

export class GetRecords extends Query<Records> {}

@QueryHandler(GetRecords)
export class GetRecordsHandler implements IQueryHandler<GetRecords> {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
  ) {}

  async execute(): Promise<Records> {
    const games = await this.database.rows<Unnamed<'games'>>(GAMES);
    const plays = await this.database.rows<Unnamed<'plays'>>(PLAYS);
    const names = await this.roster.names([...games, ...plays].map((feat) => feat.playerId));
    const named = <Feat extends { playerId: string }>(
      feat: Feat,
    ): Feat & { displayName: string } => ({ ...feat, displayName: names[feat.playerId] ?? '' });
    return { games: games.map(named), plays: plays.map(named) };
  }
}
