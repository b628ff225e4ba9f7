import {
  newEntrantSchema,
  type EntrantRow,
  type FileProblem,
  type NewEntrant,
  type Player,
} from '@istaka/contracts';
import { isRefusal, type Unit } from '@istaka/event-store';
import type { Newcomer } from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import {
  birthYearsOf,
  changedPlayerRows,
  erasedNameWarning,
  importedNameRow,
  playerRow,
  refusalOfNewName,
  similarNameWarning,
  type Details,
  type Profile,
} from '../../people/index.js';
import {
  Database,
  previewVersionOf,
  refuse,
  unreadableRows,
  type Refusable,
  type Refusal,
} from '../../platform/index.js';
import { Ratings, playerView, type RatedProfile } from '../../ratings/index.js';
import { ENTRANT_CLUBS } from './entrant-clubs.js';
import { EntrantPlayers } from './entrant-players.js';
import { matchRows } from './name-matching.js';

export interface ListedEntrant extends NewEntrant {
  readonly line?: number;
}

interface Listing {
  /** Left out, a known player is seeded with their own rating. */
  readonly seedingOf?: (person: RatedProfile) => number;
  readonly tournamentId: string;
  /** Those in the tournament already, in order of entry. */
  readonly entered: readonly string[];
  readonly masked: boolean;
  /** The rows are the players of a tournament that was run elsewhere. */
  readonly isImport?: boolean;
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

function refusalOfNames(row: ListedEntrant, known?: Profile): Refusal | null {
  const { name, line } = row;
  const ofLabel = (field: 'club' | 'city'): Refusal | null => {
    const label = row[field];
    const isNew = label !== undefined && label !== known?.[field];
    return isNew ? refusalOfNewName(label, 'label', { field, line }) : null;
  };
  const ofName = known ? null : refusalOfNewName(name, 'person', { field: 'name', line });
  return ofName ?? ofLabel('club') ?? ofLabel('city');
}

/** Turns the rows of a list into players, and makes those who are new when `unit` is stored. */
@Injectable()
export class Enrolment {
  constructor(
    private readonly database: Database,
    private readonly people: EntrantPlayers,
    private readonly ratings: Ratings,
  ) {}

  async enrol(
    unit: Unit,
    rows: readonly ListedEntrant[],
    { tournamentId, entered, masked, isImport, seedingOf = ({ rating }) => rating }: Listing,
  ): Promise<Refusable<Enrolled[]>> {
    const byLicence = await this.people.withLicences(rows.flatMap(({ licence }) => licence ?? []));
    const names = rows.map(({ name }) => name);
    const byId = await this.people.withIds(
      rows.flatMap(({ player = 'new' }) => (player === 'new' ? [] : player)),
    );
    const byName = await (isImport
      ? this.people.withImportedNames(names)
      : this.people.withNames(names));
    const birthYears = await birthYearsOf(
      this.database.manager,
      [...byId.values(), ...byLicence.values(), ...byName.values()]
        .flat()
        .map(({ playerId }) => playerId),
    );
    const matches = matchRows(rows, {
      byId,
      byLicence,
      byName,
      birthYears,
      entered,
      mayRepeat: !isImport,
    });
    if (isRefusal(matches)) return matches;
    for (const [at, row] of rows.entries()) {
      const refusal = refusalOfNames(row, matches[at]?.candidates[0]);
      if (refusal) return refusal;
    }

    const initial = await this.ratings.initial();
    const changes = new Map<string, Partial<Details>>();
    const ties = new Map<string, string>();
    const enrolled = rows.map((row, at): Enrolled => {
      const { match = 'new', candidates: people = [] } = matches[at] ?? {};
      const candidates = people.map(({ playerId }) => playerId);
      const [known] = people;
      // The later year stands, so that no list can take a child's mask away.
      const birthYear =
        row.birthYear && Math.max(row.birthYear, birthYears.get(known?.playerId ?? '') ?? 0);
      const privacy = { ...(birthYear && { birthYear }), ...(masked && { wantsMask: true }) };
      if (match === 'entered' && known)
        changes.set(known.playerId, { ...changes.get(known.playerId), ...privacy });
      if (match === 'entered' || match === 'ambiguous')
        return { match, candidates, newcomer: null };

      const playerId = known?.playerId ?? randomUUID();
      const { name, club, city } = row;
      const licence = known?.licence ?? (byLicence.has(row.licence ?? '') ? null : row.licence);
      const details = { club, city, licence, ...privacy };
      // An event of the past does not move a player out of today's club.
      if (known) changes.set(playerId, { ...details, club: (isImport && known.club) || club });
      else unit.write(playerRow(playerId, name, details));
      if (isImport && known && row.player && !known.erased) ties.set(name, playerId);
      const playsFor = known?.erased ? null : (club ?? known?.club ?? null);
      unit.write(ENTRANT_CLUBS.row({ tournamentId, playerId, club: playsFor }));
      const rating = row.rating ?? (known ? seedingOf(known) : initial);
      return {
        match,
        candidates,
        newcomer: { playerId, rating, seededByHand: row.rating !== undefined },
      };
    });
    unit.write(...(await changedPlayerRows(this.database.manager, changes)));
    for (const [name, playerId] of ties) unit.write(importedNameRow(name, playerId));
    return enrolled;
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

  /** With a warning for each new name that may be a known person's. */
  async report(
    rows: readonly ListedEntrant[],
    enrolled: readonly Enrolled[],
  ): Promise<{ rows: EntrantRow[]; warnings: FileProblem[] }> {
    const people = await this.people.withIds(enrolled.flatMap(({ candidates }) => candidates));
    const open = new Set(rows.filter(({ player }, at) => !player && enrolled[at]?.match === 'new'));
    const alike = await this.people.withNamesLike([...open].map(({ name }) => name));
    // Once the list is stored, its new players would be found like themselves.
    const onList = new Set(enrolled.map(({ newcomer }) => newcomer?.playerId));
    const views = (known: readonly RatedProfile[]): Player[] =>
      known.map((person) => playerView(person, 'officials'));

    const warnings: FileProblem[] = [];
    const reported = rows.map((row, at): EntrantRow => {
      const {
        name,
        line = null,
        club = null,
        licence = null,
        rating = null,
        division = null,
      } = row;
      const { match = 'entered', candidates = [] } = enrolled[at] ?? {};
      const like = open.has(row) ? (alike.get(name) ?? []) : [];
      const similar = like.filter(({ playerId }) => !onList.has(playerId));
      if (similar[0]) warnings.push(similarNameWarning(line ?? at + 1, name, similar[0]));
      if (match === 'known' && people.get(candidates[0] ?? '')?.erased)
        warnings.push(erasedNameWarning(line ?? at + 1));
      return {
        ...{ row: at + 1, line, name, club, licence, rating, division, match },
        candidates: views(candidates.flatMap((id) => people.get(id) ?? [])),
        similar: views(similar),
      };
    });
    return { rows: reported, warnings };
  }
}
