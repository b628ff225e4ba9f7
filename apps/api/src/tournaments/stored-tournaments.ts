import { defineTable } from '@istaka/event-store';
import type { GameStatus, VoidReason } from '@istaka/rules';
import {
  gamesOf,
  type GameResult,
  type TournamentContext,
  type TournamentState,
} from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { newGameId } from '../games/game-randomness.js';
import type { Caller } from '../platform/http/caller.js';
import { Database } from '../platform/database/database.js';
import { nodeCryptography } from '../platform/keys/node-cryptography.js';
import { refuse, type Refusable } from '../platform/refusal.js';
import type { Authority } from './authority.js';

export interface Labels {
  readonly id: string;
  readonly name: string;
  readonly venue: string | null;
  readonly divisions: readonly string[];
}

export const LABELS = defineTable<Labels>(
  'tournament_labels',
  ['id', 'name', 'venue', 'divisions'],
  ['id'],
);

export interface StoredTournament extends Labels {
  readonly state: TournamentState;
}

export interface ResultsContext extends TournamentContext {
  readonly results: Map<string, GameResult>;
}

interface OutcomeRow {
  id: string;
  status: GameStatus;
  void_reason: VoidReason | null;
  seats: { joined: boolean }[] | null;
  scores: number[] | null;
  places: number[] | null;
}

function resultIn({ status, void_reason, seats, scores, places }: OutcomeRow): GameResult {
  if (void_reason === 'lapsed')
    return { kind: 'lapsed', joined: (seats ?? []).map((seat) => seat.joined) };
  if (status === 'void') return { kind: 'void' };
  return scores && places ? { kind: 'played', scores, places } : { kind: 'underway' };
}

/** The read side: a tournament, and how its games stand. */
@Injectable()
export class StoredTournaments {
  constructor(private readonly database: Database) {}

  find(id: string): Promise<StoredTournament | null> {
    return this.database.row<StoredTournament>(
      'SELECT id, name, venue, divisions, state FROM tournaments JOIN tournament_labels USING (id) WHERE id = $1',
      [id],
    );
  }

  async stateFor(caller: Caller, id: string, may: Authority): Promise<Refusable<TournamentState>> {
    const state = (await this.find(id))?.state;
    if (!state) return refuse('not-found');
    return may(caller, state) ? state : refuse('forbidden');
  }

  async labels(id: string): Promise<Labels> {
    const labels = await this.database.row<Labels>(
      'SELECT * FROM tournament_labels WHERE id = $1',
      [id],
    );
    if (!labels) throw new Error(`The tournament ${id} has no labels`);
    return labels;
  }

  async results(state: TournamentState): Promise<Map<string, GameResult>> {
    const rows = await this.database.rows<OutcomeRow>(
      `SELECT id, status, scores, places,
         CASE status WHEN 'void' THEN view ->> 'voidReason' END AS void_reason,
         CASE status WHEN 'void' THEN view -> 'seats' END AS seats
       FROM games LEFT JOIN results ON game_id = id WHERE id = ANY($1) AND status <> 'waiting'`,
      [gamesOf(state).map(({ gameId }) => gameId)],
    );
    return new Map(rows.map((row) => [row.id, resultIn(row)]));
  }

  async context(state: TournamentState): Promise<ResultsContext> {
    const results = await this.results(state);
    return { results, newGameId, hash: nodeCryptography.sha256 };
  }

  async openDisputes(state: TournamentState): Promise<string[]> {
    const disputes = await this.database.rows<{ id: string }>(
      'SELECT id FROM disputes WHERE awaits_ruling AND game_id = ANY($1) ORDER BY opened_at',
      [gamesOf(state).map(({ gameId }) => gameId)],
    );
    return disputes.map(({ id }) => id);
  }
}
