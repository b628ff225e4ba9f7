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
import { Database } from '../../platform/database/database.js';
import { readCursor, toPage } from '../../platform/database/paging.js';
import { GAME } from '../../games/game.aggregate.js';
import { Roster, namesAmong } from '../../people/players/roster.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import { deedsOf, deedsOfGame, type Deed } from './history-entries.js';
import { TOURNAMENT } from '../tournament.aggregate.js';

const BLANKS = {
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

function peopleIn({ by = null, before, after }: Deed): (string | null)[] {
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
    const deeds = (await this.deedsIn(stream.events)).map((deed, position) => ({ deed, position }));
    const older = deeds.slice(0, readCursor(query, z.int().min(0)) ?? deeds.length).reverse();
    const page = toPage(older, query, ({ position }) => position);

    const listed = page.items.map(({ deed }) => ({ ...BLANKS, ...deed }));
    const names = await this.roster.names(listed.flatMap(peopleIn));
    const notes = await this.database.rows<{ hash: string; text: string }>(
      'SELECT hash, text FROM notes WHERE hash = ANY($1)',
      [listed.map(({ reasonHash }) => reasonHash)],
    );
    const items = listed.map(({ reasonHash, ...entry }) => ({
      ...entry,
      reason: notes.find(({ hash }) => hash === reasonHash)?.text ?? null,
      names: namesAmong(names, peopleIn(entry)),
    }));
    return { items, next: page.next };
  }

  /** Oldest first. Games that were replaced are in it too. */
  private async deedsIn(events: readonly StampedTournamentEvent[]): Promise<Deed[]> {
    const deeds: Deed[] = [];
    const games = new Map<string, TournamentGame>();
    let state: TournamentState | null = null;
    for (const event of events) {
      const after = evolveTournament(state, event);
      for (const deed of deedsOf(event, state ?? after, after))
        deeds.push({ ...deed, time: event.time, by: event.actor });
      if (SEATING_EVENTS.includes(event.type))
        for (const game of gamesOf(after)) games.set(game.gameId, game);
      state = after;
    }
    for (const { id, events } of await this.store.readMany(GAME, [...games.keys()])) {
      const game = games.get(id);
      if (game) deeds.push(...deedsOfGame(game, events));
    }
    return deeds.sort((a, b) => Date.parse(a.time ?? '') - Date.parse(b.time ?? ''));
  }
}
