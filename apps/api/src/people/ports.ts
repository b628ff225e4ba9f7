import type { RowChange, Unit } from '@istaka/event-store';
import type { Type } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Port, type Refusal } from '../platform/index.js';
import type { TournamentStaff } from './staff/duties.js';

/** What is known of who played whom. Each list holds all the ids of one person. */
export const OPPONENTS = new Port<{
  areInLiveOnlineGame(manager: EntityManager, one: string, other: string): Promise<boolean>;
  haveMet(manager: EntityManager, some: string[], others: string[]): Promise<boolean>;
}>('who played whom');

/** The finished games of these ids: how many, and whether any was outside a tournament. */
export const RESULTS_HELD = new Port<
  (manager: EntityManager, ids: string[]) => Promise<{ games: number; outsideTournaments: boolean }>
>("a person's results");

export const TOURNAMENTS_ENTERED = new Port<
  (manager: EntityManager, ids: string[]) => Promise<string[]>
>("a person's tournaments");

/** Gives the rows to store with a merge, or its undoing, that affects the games of these ids. */
export const ON_MERGE = new Port<(manager: EntityManager, ids: string[]) => Promise<RowChange[]>>(
  'what a merge calls for',
);

export interface UndoneMerge {
  /** All the ids of the person, while the merge stood. */
  readonly ids: readonly string[];
  /** Those of them that are another person's again. */
  readonly parted: readonly string[];
  readonly mergedAt: string;
}

/** Brings back the entries that were given up because one person had two. */
export const ENTRY_KEEPER = new Port<
  Type<{ restoreEntries(unit: Unit, merge: UndoneMerge): Promise<Refusal | null> }>
>("the provider that keeps a person's entries");

/** Runs in the transaction that changes or erases these players' names, but not when a guest signs up. */
export const ON_RENAME = new Port<(manager: EntityManager, ids: string[]) => Promise<void>>(
  'what a new name calls for',
);

/** Deletes a module's personal data about these ids, in the erasure's transaction. */
export const ON_ERASURE = new Port<
  (manager: EntityManager, ids: string[], nameKeys: string[]) => Promise<unknown>
>('what an erasure deletes');

/** The staff of each tournament that names this player, or of the given tournament alone. */
export const STAFF_LISTS = new Port<
  (
    manager: EntityManager,
    playerId: string,
    tournamentId?: string,
  ) => Promise<ReadonlyMap<string, TournamentStaff>>
>("tournaments' staff");
