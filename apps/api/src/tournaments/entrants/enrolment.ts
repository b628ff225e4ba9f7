import { newEntrantSchema, type EntrantRow, type NewEntrant } from '@istaka/contracts';
import { isRefusal, type Unit } from '@istaka/event-store';
import type { Newcomer } from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { playerRow, refusalOfNewName, type Profile } from '../../people/index.js';
import {
  previewVersionOf,
  refuse,
  unreadableRows,
  type Refusable,
  type Refusal,
} from '../../platform/index.js';
import { Ratings, playerView } from '../../ratings/index.js';
import { EntrantPlayers } from './entrant-players.js';
import { matchRows } from './name-matching.js';

export interface ListedEntrant extends NewEntrant {
  readonly line?: number;
}

/** What became of a row. It holds no name, because it is part of a stored answer. */
export interface Enrolled {
  readonly match: EntrantRow['match'];
  readonly candidates: readonly string[];
  /** Null for a row that adds nobody. */
  readonly newcomer: Omit<Newcomer, 'division'> | null;
}

/** Holds the rows of a file to the limits that typed ones have. */
export function checkedRows(rows: readonly ListedEntrant[]): Refusable<ListedEntrant[]> {
  const checked: ListedEntrant[] = [];
  for (const row of rows) {
    const { data, error } = newEntrantSchema.safeParse(row);
    if (data) checked.push({ ...data, line: row.line });
    else {
      const column = String(error.issues[0]?.path[0]);
      const value = String(Reflect.get(row, column)).slice(0, 40);
      const message = `"${value}" is not a possible ${column}`;
      return unreadableRows([
        { line: row.line ?? 1, code: 'wrong-value', message, facts: { column, value } },
      ]);
    }
  }
  return checked;
}

export function firstAmbiguity(
  rows: readonly ListedEntrant[],
  enrolled: readonly Enrolled[],
): Refusal | null {
  const at = enrolled.findIndex(({ match }) => match === 'ambiguous');
  const row = rows[at];
  if (!row) return null;
  return refuse('ambiguous-name', {
    name: row.name,
    line: row.line,
    candidates: [...(enrolled[at]?.candidates ?? [])],
  });
}

function refusalOfNames({ name, club, line }: ListedEntrant, known?: Profile): Refusal | null {
  const ofName = known ? null : refusalOfNewName(name, 'person', { field: 'name', line });
  if (ofName || club === undefined || club === known?.club) return ofName;
  return refusalOfNewName(club, 'label', { field: 'club', line });
}

/** Turns the rows of a list into players, and makes those who are new when `unit` is stored. */
@Injectable()
export class Enrolment {
  constructor(
    private readonly people: EntrantPlayers,
    private readonly ratings: Ratings,
  ) {}

  async enrol(
    unit: Unit,
    rows: readonly ListedEntrant[],
    entered: readonly string[],
  ): Promise<Refusable<Enrolled[]>> {
    const byLicence = await this.people.withLicences(rows.flatMap(({ licence }) => licence ?? []));
    const matches = matchRows(rows, {
      byId: await this.people.withIds(
        rows.flatMap(({ player = 'new' }) => (player === 'new' ? [] : player)),
      ),
      byLicence,
      byName: await this.people.withNames(rows.map(({ name }) => name)),
      entered,
    });
    if (isRefusal(matches)) return matches;
    for (const [at, row] of rows.entries()) {
      const refusal = refusalOfNames(row, matches[at]?.candidates[0]);
      if (refusal) return refusal;
    }

    return rows.map((row, at): Enrolled => {
      const { match = 'new', candidates: people = [] } = matches[at] ?? {};
      const candidates = people.map(({ playerId }) => playerId);
      if (match === 'entered' || match === 'ambiguous')
        return { match, candidates, newcomer: null };
      const [known] = people;
      const playerId = known?.playerId ?? randomUUID();
      const licence = known?.licence ?? (byLicence.has(row.licence ?? '') ? null : row.licence);
      if (!known || row.club || row.licence) {
        unit.write(
          playerRow(playerId, known?.displayName ?? row.name, row.club ?? known?.club, licence),
        );
      }
      const rating = row.rating ?? known?.rating ?? this.ratings.initial;
      return {
        match,
        candidates,
        newcomer: { playerId, rating, seededByHand: row.rating !== undefined },
      };
    });
  }

  /** Changes when the rows could mean other players, or when one of those enters or leaves. */
  async versionOf(rows: readonly NewEntrant[], entered: readonly string[]): Promise<string> {
    const byName = await this.people.withNames(rows.map(({ name }) => name));
    const byLicence = await this.people.withLicences(rows.flatMap(({ licence }) => licence ?? []));
    const isEntered = new Set(entered);
    return previewVersionOf(
      rows.map(({ name, licence = '' }) =>
        [byLicence.get(licence), ...(byName.get(name) ?? [])].map((person) =>
          person ? [person.playerId, isEntered.has(person.playerId)] : null,
        ),
      ),
    );
  }

  async report(
    rows: readonly ListedEntrant[],
    enrolled: readonly Enrolled[],
  ): Promise<EntrantRow[]> {
    const people = await this.people.withIds(enrolled.flatMap(({ candidates }) => candidates));
    return rows.map(
      ({ name, line = null, club = null, licence = null, rating = null, division = null }, at) => {
        const { match = 'entered', candidates: ids = [] } = enrolled[at] ?? {};
        const candidates = ids.flatMap((id) => people.get(id) ?? []).map(playerView);
        return { row: at + 1, line, name, club, licence, rating, division, match, candidates };
      },
    );
  }
}
