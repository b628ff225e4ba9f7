import type { Names } from '@istaka/contracts';
import { gamesOf, type EntrantNumber, type GameResults } from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { outcomesDigest } from '../games/index.js';
import {
  Roster,
  audienceOf,
  profilesDigest,
  type Audience,
  type Profile,
} from '../people/index.js';
import { Database, SharedReads, SharedStream, type Caller } from '../platform/index.js';
import { clubsDigest } from './entrants/entrant-clubs.js';
import { EntrantPlayers } from './entrants/entrant-players.js';
import { staffOf } from './staff.js';
import {
  StoredTournaments,
  type OpenDispute,
  type StoredTournament,
} from './stored-tournaments.js';

/** In games and entrants: ten events of 600 players in round 20, or hundreds of club events. */
const KEPT_SIZE = 70_000;
const LEAST_SIZE = 200;
/** Enough for each entrant of a large hall to have a few of their own. */
const KEPT_ANSWERS = 3000;

/** Everything that a tournament's public pages are made from, as it stood at one time. */
export interface TournamentSnapshot extends StoredTournament {
  readonly gameIds: readonly string[];
  readonly results: GameResults;
  /** Each with the club that they play for here. */
  readonly entered: ReadonlyMap<EntrantNumber, Profile>;
  readonly staffNames: Names;
  readonly openDisputes: readonly OpenDispute[];
  /** Differs whenever any of the rest would. */
  readonly stamp: string;
  /** What has been worked out from it. */
  readonly answers: LRUCache<string, object>;
}

export function audienceAt({ state }: StoredTournament, caller: Caller | null): Audience {
  return audienceOf(caller, staffOf(state));
}

/** Works something out once for a snapshot. `key` names it, with all else that it depends on. */
export function memoized<Answer extends object>(
  { answers }: TournamentSnapshot,
  key: readonly unknown[],
  compute: () => Answer,
): Answer {
  const text = JSON.stringify(key);
  // A key begins with the name of what it keeps, so what is kept under it has that type.
  const answer = (answers.get(text) as Answer | undefined) ?? compute();
  answers.set(text, answer);
  return answer;
}

/** A tournament for those who poll it. It is read again only when something in it has changed. */
@Injectable()
export class TournamentSnapshots {
  private readonly reads = new SharedReads<TournamentSnapshot>({
    refresh: (id, known) => this.refresh(id, known),
    sizeOf: ({ gameIds, entered }) => LEAST_SIZE + gameIds.length + entered.size,
    maxSize: KEPT_SIZE,
  });

  constructor(
    private readonly database: Database,
    private readonly stored: StoredTournaments,
    private readonly people: EntrantPlayers,
    private readonly roster: Roster,
  ) {}

  find(id: string): Promise<TournamentSnapshot | null> {
    return this.reads.get(id);
  }

  private async refresh(
    id: string,
    known: TournamentSnapshot | undefined,
  ): Promise<TournamentSnapshot | null> {
    const { manager } = this.database;
    const sameState =
      known && (await manager.existsBy(SharedStream, { id, version: known.state.version }));
    const found = sameState
      ? { ...(await this.stored.labels(id)), state: known.state }
      : await this.stored.find(id);
    if (!found) return null;
    const { state, ...labels } = found;
    const gameIds = sameState ? known.gameIds : gamesOf(state).map(({ gameId }) => gameId);
    const staff = [state.director, ...state.staff.assistants, ...state.staff.referees];
    const players = state.entrants.map(({ playerId }) => playerId);
    const openDisputes = await this.stored.openDisputesOn(gameIds);
    // The stamp comes first: a change that slips in after it then costs a read, and is not missed.
    const stamp = JSON.stringify([
      [state.version, labels, openDisputes],
      await outcomesDigest(manager, gameIds),
      await profilesDigest(manager, [...staff, ...players]),
      await clubsDigest(manager, id),
    ]);
    if (stamp === known?.stamp) return known;
    return {
      ...{ ...found, gameIds, openDisputes, stamp },
      results: await this.stored.results(state),
      entered: await this.people.enteredWithClubs(id, state),
      staffNames: await this.roster.names(staff),
      answers: new LRUCache({ maxSize: KEPT_ANSWERS, sizeCalculation: () => 1 }),
    };
  }
}
