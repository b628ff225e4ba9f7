import type { HistoryFact, Page, PageQuery, TournamentHistoryEntry } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { readNoteTexts } from '../../games/index.js';
import { Roster, namesAmong } from '../../people/index.js';
import {
  Database,
  SharedReads,
  readCursor,
  refuse,
  toPage,
  type Refusable,
} from '../../platform/index.js';
import type { PartialEntry } from './history-entries.js';
import { TournamentHistories } from './tournament-histories.js';

const EMPTY_ENTRY = {
  time: '',
  by: null,
  byPlayers: false,
  division: null,
  round: null,
  table: null,
  gameId: null,
  entrants: [],
  before: null,
  after: null,
};

function peopleIn({ by = null, before, after }: PartialEntry): (string | null)[] {
  const staffIn = (fact?: HistoryFact | null): string[] =>
    fact?.kind === 'staff' ? [...fact.assistants, ...fact.referees] : [];
  return [by, ...staffIn(before), ...staffIn(after)];
}

/** Who did what and when, from the tournament's stream and those of all its games. */
export class GetHistory extends Query<Refusable<Page<TournamentHistoryEntry>>> {
  constructor(
    readonly id: string,
    readonly query: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(GetHistory)
export class GetHistoryHandler implements IQueryHandler<GetHistory> {
  /** Those who ask for one page together share its names and reasons. None is served twice. */
  private readonly pages = new SharedReads<Page<TournamentHistoryEntry>>({
    refresh: async (asked) => {
      const [id, query] = JSON.parse(asked) as [string, PageQuery];
      const entries = await this.histories.entries(id);
      return entries && this.pageOf(entries, query);
    },
    sizeOf: () => 1,
    maxSize: 1,
  });

  constructor(
    private readonly histories: TournamentHistories,
    private readonly database: Database,
    private readonly roster: Roster,
  ) {}

  async execute({ id, query }: GetHistory): Promise<Refusable<Page<TournamentHistoryEntry>>> {
    return (await this.pages.get(JSON.stringify([id, query]))) ?? refuse('not-found');
  }

  private async pageOf(
    entries: readonly PartialEntry[],
    query: PageQuery,
  ): Promise<Page<TournamentHistoryEntry>> {
    const end = Math.min(readCursor(query, z.int().min(0)) ?? Infinity, entries.length);
    const start = Math.max(0, end - query.limit - 1);
    const older = entries.slice(start, end).map((entry, at) => ({ entry, position: start + at }));
    const page = toPage(older.reverse(), query, ({ position }) => position);

    const listed = page.items.map(({ entry }) => ({ ...EMPTY_ENTRY, ...entry }));
    const names = await this.roster.names(listed.flatMap(peopleIn));
    const reasons = await readNoteTexts(
      this.database.manager,
      listed.flatMap(({ reasonHash }) => reasonHash ?? []),
    );
    const items = listed.map(({ reasonHash, ...entry }) => ({
      ...entry,
      reason: reasons.get(reasonHash ?? '') ?? null,
      names: namesAmong(names, peopleIn(entry)),
    }));
    return { items, next: page.next };
  }
}
