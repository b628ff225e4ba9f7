import type { LeaderboardExport } from '@istaka/contracts';
import { writeCsv } from '@istaka/formats';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Audience } from '../../people/index.js';
import { Calendar, Database } from '../../platform/index.js';
import { LEADERBOARD } from './leaderboard.sql.js';
import { withRanks } from './ranks.js';

const HEADINGS = {
  en: [
    'rank',
    'name',
    'club',
    'rating',
    'recent change',
    'games',
    'win rate',
    'last played',
    'number',
    'title',
  ],
  tr: [
    'sıra',
    'ad',
    'kulüp',
    'reyting',
    'son değişim',
    'oyun',
    'galibiyet oranı',
    'son oyun',
    'numara',
    'unvan',
  ],
};

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

export class ExportLeaderboard extends Query<string> {
  constructor(
    readonly audience: Audience,
    readonly query: LeaderboardExport,
  ) {
    super();
  }
}

@QueryHandler(ExportLeaderboard)
export class ExportLeaderboardHandler implements IQueryHandler<ExportLeaderboard> {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
  ) {}

  async execute({ audience, query }: ExportLeaderboard): Promise<string> {
    const whole = {
      filter: query,
      audience,
      today: this.calendar.today(),
      after: null,
      limit: null,
    };
    const rows = withRanks(await LEADERBOARD.run(this.database.pool, whole), null).map((row) => [
      row.rank,
      row.displayName,
      row.club ?? '',
      rounded(row.rating, 2),
      rounded(row.recentChange, 2),
      row.games,
      rounded(row.winRate, 3),
      row.lastPlayedOn,
      row.number,
      row.title ?? '',
    ]);
    // Turkish Excel splits on semicolons and reads a decimal comma.
    return writeCsv([HEADINGS[query.language], ...rows], query.language === 'tr' ? ';' : ',');
  }
}
