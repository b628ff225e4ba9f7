import type { Names } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import {
  evolveTournament,
  type EntrantNumber,
  type GameResults,
  type TournamentState,
} from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { isDeepStrictEqual } from 'node:util';
import { marksByGame } from '../games/index.js';
import { Roster, audienceOf, type Audience, type Profile } from '../people/index.js';
import { Database, Features, SharedReads, type Caller } from '../platform/index.js';
import { EntrantPlayers } from './entrants/entrant-players.js';
import { staffOf } from './staff.js';
import {
  StoredTournaments,
  type OpenDispute,
  type StoredTournament,
} from './stored-tournaments.js';
import {
  OPEN_DISPUTES_DIGEST,
  readMarks,
  subjectsOf,
  type Marks,
  type Subjects,
} from './tournament-marks.js';
import { TOURNAMENT } from './tournament.aggregate.js';

/** In games and entrants: ten events of 600 players in round 20, or hundreds of club events. */
const KEPT_SIZE = 70_000;
const LEAST_SIZE = 200;
/** Enough for each entrant of a large hall to have a few of their own. */
const KEPT_ANSWERS = 3000;

/** Everything that a tournament's public pages are made from, as it stood at one time. */
export interface TournamentSnapshot extends StoredTournament, Subjects {
  readonly results: GameResults;
  /** Each with the club that they play for here. */
  readonly entered: ReadonlyMap<EntrantNumber, Profile>;
  readonly staffNames: Names;
  readonly openDisputes: readonly OpenDispute[];
  /** Read before the rest: a change that slips in between then costs a read, and is not missed. */
  readonly marks: Marks;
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

/** A tournament for those who poll it. Only what has changed in it is read again. */
@Injectable()
export class TournamentSnapshots {
  private readonly reads = new SharedReads<TournamentSnapshot>({
    refresh: (id, known) => this.refresh(id, known),
    sizeOf: ({ gameIds, entered }) => LEAST_SIZE + gameIds.length + entered.size,
    maxSize: KEPT_SIZE,
  });

  constructor(
    private readonly database: Database,
    private readonly features: Features,
    private readonly store: EventStore,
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
    const checked = known && (await this.marks(id, known));
    if (checked && checked.version === known.state.version) {
      return isDeepStrictEqual(checked, known.marks)
        ? known
        : this.read(known.state, known, checked, known);
    }
    // A stream that is shorter than it was belongs to a database that was restored.
    const earlier = checked && checked.version > known.state.version ? known : undefined;
    const state = earlier ? await this.caughtUp(earlier) : (await this.stored.find(id))?.state;
    if (!state) return null;
    const subjects = subjectsOf(state);
    const marks = await this.marks(id, subjects);
    return marks ? this.read(state, subjects, marks, earlier) : null;
  }

  private marks(id: string, subjects: Subjects): Promise<Marks | undefined> {
    const disputesDigest = this.features.adapterOf(OPEN_DISPUTES_DIGEST);
    return readMarks(this.database.manager, id, subjects, disputesDigest);
  }

  private async caughtUp({ id, state }: TournamentSnapshot): Promise<TournamentState> {
    const events = await this.store.eventsAfter(TOURNAMENT, id, state.version);
    return events.reduce((before, event) => evolveTournament(before, event), state);
  }

  private async read(
    state: TournamentState,
    { gameIds, staff, parameters }: Subjects,
    marks: Marks,
    known: TournamentSnapshot | undefined,
  ): Promise<TournamentSnapshot> {
    const samePeople =
      known?.marks.people === marks.people &&
      known.marks.clubs === marks.clubs &&
      known.parameters.playerIds === parameters.playerIds &&
      isDeepStrictEqual(known.state.entrants, state.entrants);
    const { id } = marks.labels;
    return {
      ...{ ...marks.labels, state, gameIds, staff, parameters, marks },
      results: await this.results(gameIds, marks, known),
      openDisputes: marks.disputes ? await this.stored.openDisputesOn(gameIds) : [],
      entered: samePeople ? known.entered : await this.people.enteredWithClubs(id, state),
      staffNames: samePeople ? known.staffNames : await this.roster.names(staff),
      answers: new LRUCache({ maxSize: KEPT_ANSWERS, sizeCalculation: () => 1 }),
    };
  }

  /** Reading thousands of results after each slip would hold up the next slip. */
  private async results(
    gameIds: readonly string[],
    marks: Marks,
    known: TournamentSnapshot | undefined,
  ): Promise<GameResults> {
    const before = known && marksByGame(known.gameIds, known.marks.games);
    const now = marksByGame(gameIds, marks.games);
    const isKnown = (id: string): boolean => before?.get(id) === now.get(id);
    const changed = gameIds.filter((id) => !isKnown(id));
    const results = await this.stored.resultsOf(changed);
    for (const [id, result] of known?.results ?? []) if (isKnown(id)) results.set(id, result);
    return results;
  }
}
