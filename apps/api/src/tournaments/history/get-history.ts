import type { HistoryFact, Page, PageQuery, TournamentHistoryEntry } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import {
  evolveTournament,
  gamesOf,
  type StampedTournamentEvent,
  type TournamentGame,
  type TournamentState,
} from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { GAME, readNoteTexts } from '../../games/index.js';
import { Roster, namesAmong } from '../../people/index.js';
import { Database, readCursor, refuse, toPage, type Refusable } from '../../platform/index.js';
import { TOURNAMENT } from '../tournament.aggregate.js';
import { entriesOf, entriesOfGame, type PartialEntry } from './history-entries.js';

const EMPTY_ENTRY = {
  time: '',
  by: null,
  division: null,
  round: null,
  table: null,
  gameId: null,
  entrants: [],
  before: null,
  after: null,
};
const SEATING_EVENTS = ['RoundPublished', 'RoundReseated', 'ForfeitsSet'];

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
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly roster: Roster,
  ) {}

  async execute({ id, query }: GetHistory): Promise<Refusable<Page<TournamentHistoryEntry>>> {
    const stream = await this.store.read(TOURNAMENT, id);
    if (!stream) return refuse('not-found');
    const entries = (await this.entriesIn(stream.events)).map((entry, position) => ({
      entry,
      position,
    }));
    const older = entries.slice(0, readCursor(query, z.int().min(0)) ?? entries.length).reverse();
    const page = toPage(older, query, ({ position }) => position);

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

  /** Oldest first. Games that were replaced are in it too. */
  private async entriesIn(events: readonly StampedTournamentEvent[]): Promise<PartialEntry[]> {
    const entries: PartialEntry[] = [];
    const games = new Map<string, TournamentGame>();
    let state: TournamentState | null = null;
    for (const event of events) {
      const after = evolveTournament(state, event);
      for (const entry of entriesOf(event, state ?? after, after))
        entries.push({ ...entry, time: event.time, by: event.actor });
      if (SEATING_EVENTS.includes(event.type))
        for (const game of gamesOf(after)) games.set(game.gameId, game);
      state = after;
    }
    for (const { id, events } of await this.store.readMany(GAME, [...games.keys()])) {
      const game = games.get(id);
      if (game) entries.push(...entriesOfGame(game, events));
    }
    return entries.sort((a, b) => Date.parse(a.time ?? '') - Date.parse(b.time ?? ''));
  }
}
