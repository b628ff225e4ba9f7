import { EventStore } from '@istaka/event-store';
import {
  evolveTournament,
  gamesOf,
  type TournamentGame,
  type TournamentState,
} from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { Any } from 'typeorm';
import { z } from 'zod';
import { GAME } from '../../games/index.js';
import { Database, SharedReads, SharedStream, rowsOf } from '../../platform/index.js';
import { TOURNAMENT } from '../tournament.aggregate.js';
import { entriesOf, entriesOfGame, type PartialEntry } from './history-entries.js';

const SEATING_EVENTS = ['RoundPublished', 'RoundReseated', 'ForfeitsSet'];
const GAMES_A_READ = 200;
const KEPT_ENTRIES = 50_000;
const LEAST_SIZE = 200;

/** What the tournament's own stream tells. */
interface OwnHistory {
  readonly state: TournamentState | null;
  readonly entries: readonly PartialEntry[];
  /** Games that were replaced are among them. */
  readonly games: ReadonlyMap<string, TournamentGame>;
}

interface GameHistory {
  readonly version: number;
  readonly game: TournamentGame;
  readonly entries: readonly PartialEntry[];
}

interface History {
  readonly own: OwnHistory;
  readonly ofGames: ReadonlyMap<string, GameHistory>;
  /** Oldest first. */
  readonly entries: readonly PartialEntry[];
}

const NOTHING_YET: OwnHistory = { state: null, entries: [], games: new Map() };
const versionRow = z.object({ id: z.string(), version: z.int() });

function byTime({ time: one = '' }: PartialEntry, { time: other = '' }: PartialEntry): number {
  return Number(one > other) - Number(one < other);
}

/** Histories that are kept between requests, and read on only from the streams that have grown. */
@Injectable()
export class TournamentHistories {
  private readonly reads = new SharedReads<History>({
    refresh: (id, known) => this.refresh(id, known),
    sizeOf: ({ entries }) => LEAST_SIZE + entries.length,
    maxSize: KEPT_ENTRIES,
  });

  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
  ) {}

  /** Oldest first. They hold no name and no text, which may be erased at any time. */
  async entries(id: string): Promise<readonly PartialEntry[] | null> {
    return (await this.reads.get(id))?.entries ?? null;
  }

  private async refresh(id: string, known: History | undefined): Promise<History | null> {
    const own = await this.readOn(id, known?.own ?? NOTHING_YET);
    if (!own.state) return null;
    const streams = this.database.manager
      .createQueryBuilder(SharedStream, 'stream')
      .select(['id', 'version'])
      .where({ id: Any([...own.games.keys()]) })
      .orderBy('id');
    const versions = await rowsOf(streams, versionRow);
    const changed = versions.flatMap(({ id, version }) => {
      const kept = known?.ofGames.get(id);
      return kept?.version === version && kept.game === own.games.get(id) ? [] : id;
    });
    if (own === known?.own && changed.length === 0) return known;

    const ofGames = new Map(known?.ofGames);
    for (let at = 0; at < changed.length; at += GAMES_A_READ) {
      const ids = changed.slice(at, at + GAMES_A_READ);
      for (const { id, events } of await this.store.readMany(GAME, ids)) {
        const [game, version] = [own.games.get(id), events.length];
        if (game) ofGames.set(id, { version, game, entries: entriesOfGame(game, events) });
      }
    }
    const ofAllGames = versions.flatMap(({ id }) => ofGames.get(id)?.entries ?? []);
    return { own, ofGames, entries: [...own.entries, ...ofAllGames].sort(byTime) };
  }

  private async readOn(id: string, known: OwnHistory): Promise<OwnHistory> {
    let { state } = known;
    const events = await this.store.eventsAfter(TOURNAMENT, id, state?.version ?? 0);
    if (events.length === 0) return known;
    const [entries, games] = [[...known.entries], new Map(known.games)];
    for (const event of events) {
      const after = evolveTournament(state, event);
      for (const entry of entriesOf(event, state ?? after, after))
        entries.push({ ...entry, time: event.time, by: event.actor });
      for (const game of SEATING_EVENTS.includes(event.type) ? gamesOf(after) : []) {
        // A game that has not moved stays the same object, and so is not read again.
        if (!isDeepStrictEqual(games.get(game.gameId), game)) games.set(game.gameId, game);
      }
      state = after;
    }
    return { state, entries, games };
  }
}
