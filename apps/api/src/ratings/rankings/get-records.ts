import { recordPlaySchema, type Records } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { IsNull, Not, type EntityManager } from 'typeorm';
import { SharedResult } from '../../games/index.js';
import { Roster, type Audience } from '../../people/index.js';
import { Database, rowsOf } from '../../platform/index.js';
import { BestPlayEntity } from './best-play.entity.js';

const LISTED = 10;

type Unnamed<List extends keyof Records> = Omit<Records[List][number], 'displayName'>;

async function highestGames(manager: EntityManager): Promise<Unnamed<'games'>[]> {
  const results = await manager.find(SharedResult, {
    select: { gameId: true, playedOn: true, recordingNumber: true, players: true, scores: true },
    where: { rated: true },
    order: { highScore: 'DESC', playedOn: 'ASC', recordingNumber: 'ASC' },
    take: LISTED,
  });
  return results
    .sort((a, b) => a.playedOn.localeCompare(b.playedOn) || a.recordingNumber - b.recordingNumber)
    .flatMap(({ gameId, playedOn, players, scores }) =>
      players.map((playerId, seat) => ({ gameId, playedOn, score: scores[seat] ?? 0, playerId })),
    )
    .sort((a, b) => b.score - a.score)
    .slice(0, LISTED);
}

function highestPlays(manager: EntityManager): Promise<Unnamed<'plays'>[]> {
  const plays = manager
    .createQueryBuilder(BestPlayEntity, 'play')
    .innerJoin(SharedResult, 'result', 'result.gameId = play.gameId AND result.rated')
    .select(['score', 'word', 'turn'])
    .addSelect('play.gameId', 'gameId')
    .addSelect('play.playerId', 'playerId')
    .addSelect(`to_char(result.playedOn, 'YYYY-MM-DD')`, 'playedOn')
    .where({ word: Not(IsNull()) })
    .orderBy({ 'play.score': 'DESC', 'result.playedOn': 'ASC', 'result.recordingNumber': 'ASC' })
    .limit(LISTED);
  return rowsOf(plays, recordPlaySchema.omit({ displayName: true }));
}

export class GetRecords extends Query<Records> {
  constructor(readonly audience: Audience) {
    super();
  }
}

@QueryHandler(GetRecords)
export class GetRecordsHandler implements IQueryHandler<GetRecords> {
  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
  ) {}

  async execute({ audience }: GetRecords): Promise<Records> {
    const games = await highestGames(this.database.manager);
    const plays = await highestPlays(this.database.manager);
    const names = await this.roster.names(
      [...games, ...plays].map(({ playerId }) => playerId),
      audience,
    );
    const named = <Row extends { playerId: string }>(row: Row): Row & { displayName: string } => ({
      ...row,
      displayName: names[row.playerId] ?? '',
    });
    return { games: games.map(named), plays: plays.map(named) };
  }
}
