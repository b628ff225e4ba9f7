import {
  avoidsClubmatesNext,
  gamesOf,
  type GameResult,
  type TournamentContext,
  type TournamentState,
} from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { newGameId, outcomesOf, type GameOutcome } from '../games/index.js';
import { isStaff, type Duty } from '../people/index.js';
import {
  Database,
  Features,
  Port,
  SharedStream,
  nodeCryptography,
  refuse,
  upsertsInto,
  type Caller,
  type Refusable,
} from '../platform/index.js';
import { clubKeysAt } from './entrants/entrant-clubs.js';
import { staffOf } from './staff.js';
import { TournamentEntity, TournamentLabelsEntity } from './tournament.entity.js';

export const LABELS = upsertsInto(TournamentLabelsEntity);

export interface OpenDispute {
  readonly id: string;
  readonly gameId: string;
  readonly players: readonly string[];
  /** An accusation, of which a tournament's pages tell only those who may rule on it. */
  readonly isPrivate: boolean;
}

/** The disputes on these games that wait for a ruling, oldest first. */
export const OPEN_DISPUTES = new Port<
  (manager: EntityManager, gameIds: readonly string[]) => Promise<OpenDispute[]>
>('open disputes');

export interface StoredTournament extends TournamentLabelsEntity {
  readonly state: TournamentState;
}

export interface ResultsContext extends TournamentContext {
  readonly results: Map<string, GameResult>;
}

function resultIn({ status, lapsedSeats, scores, places, isBlank }: GameOutcome): GameResult {
  if (isBlank) return { kind: 'opened' };
  if (lapsedSeats) return { kind: 'lapsed', joined: lapsedSeats.map((seat) => seat.joined) };
  if (status === 'void') return { kind: 'void' };
  return scores && places ? { kind: 'played', scores, places } : { kind: 'underway' };
}

function gameIdsOf(state: TournamentState): string[] {
  return gamesOf(state).map(({ gameId }) => gameId);
}

export function tournamentsWithLabels(
  manager: EntityManager,
): SelectQueryBuilder<TournamentEntity> {
  return manager
    .createQueryBuilder(TournamentEntity, 'tournament')
    .innerJoin('tournament.labels', 'labels')
    .select(['tournament.id', 'labels']);
}

/** The read side: a tournament, and how its games stand. */
@Injectable()
export class StoredTournaments {
  constructor(
    private readonly database: Database,
    private readonly features: Features,
  ) {}

  async find(id: string): Promise<StoredTournament | null> {
    const found = await tournamentsWithLabels(this.database.manager)
      .addSelect('tournament.state')
      .innerJoinAndMapOne('tournament.stream', SharedStream, 'stream', 'stream.id = tournament.id')
      .where({ id })
      .getOne();
    return found && { ...found.labels, state: { ...found.state, version: found.stream.version } };
  }

  async stateFor(caller: Caller, id: string, duty: Duty): Promise<Refusable<TournamentState>> {
    const state = (await this.find(id))?.state;
    if (!state) return refuse('not-found');
    return isStaff(caller, duty, staffOf(state)) ? state : refuse('forbidden');
  }

  labels(id: string): Promise<TournamentLabelsEntity> {
    return this.database.manager.findOneByOrFail(TournamentLabelsEntity, { id });
  }

  results(state: TournamentState, games = gamesOf(state)): Promise<Map<string, GameResult>> {
    return this.resultsOf(games.map(({ gameId }) => gameId));
  }

  async resultsOf(gameIds: readonly string[]): Promise<Map<string, GameResult>> {
    const outcomes = await outcomesOf(this.database.manager, gameIds);
    return new Map(outcomes.map((outcome) => [outcome.id, resultIn(outcome)]));
  }

  async context(state: TournamentState, games = gamesOf(state)): Promise<ResultsContext> {
    const results = await this.results(state, games);
    // An accusation leaves no mark on its game, which must not be replaced unasked all the same.
    const blank = [...results].flatMap(([id, { kind }]) => (kind === 'opened' ? id : []));
    for (const { gameId } of blank.length > 0 ? await this.openDisputesOn(blank) : []) {
      results.set(gameId, { kind: 'underway' });
    }
    return { results, newGameId, hash: nodeCryptography.sha256 };
  }

  /** With the entrants' clubs, if a draft may depend on them. */
  async contextWithClubs(
    id: string,
    state: TournamentState,
    games = gamesOf(state),
  ): Promise<ResultsContext> {
    const context = await this.context(state, games);
    if (!state.divisions.some((_, at) => avoidsClubmatesNext(state, at + 1))) return context;
    return { ...context, clubs: await clubKeysAt(this.database.manager, id) };
  }

  openDisputes(state: TournamentState): Promise<OpenDispute[]> {
    return this.openDisputesOn(gameIdsOf(state));
  }

  openDisputesOn(gameIds: readonly string[]): Promise<OpenDispute[]> {
    return this.features.adapterOf(OPEN_DISPUTES)(this.database.manager, gameIds);
  }
}
