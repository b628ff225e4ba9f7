import type { RatingReport, RatingReportQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, refuse, type Caller, type Refusable } from '../../platform/index.js';
import { ratingReportOf, readPoolChoice } from '../../ratings/index.js';
import { TournamentSnapshots, audienceAt } from '../tournament-snapshots.js';

export class GetRatingReport extends Query<Refusable<RatingReport>> {
  constructor(
    readonly caller: Caller | null,
    readonly id: string,
    readonly query: RatingReportQuery,
  ) {
    super();
  }
}

@QueryHandler(GetRatingReport)
export class GetRatingReportHandler implements IQueryHandler<GetRatingReport> {
  constructor(
    private readonly database: Database,
    private readonly snapshots: TournamentSnapshots,
  ) {}

  async execute({ caller, id, query }: GetRatingReport): Promise<Refusable<RatingReport>> {
    const snapshot = await this.snapshots.find(id);
    if (!snapshot) return refuse('not-found');
    const { rated, mode } = snapshot.state.rules;
    const pool = (await readPoolChoice(this.database.manager, id)).pool ?? mode;
    if (!rated) return { rated, pool, pending: false, players: [] };
    const [reported, audience] = [query.inPool ? pool : null, audienceAt(snapshot, caller)];
    const figures = await ratingReportOf(this.database, snapshot.gameIds, reported, audience);
    return { rated, pool, ...figures };
  }
}
