// Whom a name in a file of past games means. It is stricter than a name that an official types.
import type { FileProblem } from '@istaka/contracts';
import type { RowChange } from '@istaka/event-store';
import { nameKey } from '@istaka/lexicon';
import { Any, type EntityManager } from 'typeorm';
import { upsertsInto } from '../../platform/index.js';
import { erasedPlayersNamed } from '../erasure/erased-names.js';
import { profilesBy } from '../players/profiles.js';
import { ImportedNameEntity } from './imported-name.entity.js';
import { bearersOf, type Bearer } from './names.js';

const IMPORTED_NAMES = upsertsInto(ImportedNameEntity);

export interface ImportedName {
  readonly kind: 'known' | 'erased' | 'ambiguous' | 'new';
  /** Null for a new name. For an ambiguous one, the player whom earlier files meant, if any. */
  readonly playerId: string | null;
  /** Everyone whom it fits. For a new name, that is at most an account. */
  readonly candidates: readonly string[];
  /** How an earlier import came to its player, if one had this very spelling. */
  readonly remembered: 'matched' | 'chosen' | null;
}

interface Tie extends ImportedNameEntity {
  readonly personId: string;
}

function matchOf(
  name: string,
  ties: readonly Tie[],
  bearers: readonly Bearer[],
  erased: readonly string[],
): Omit<ImportedName, 'remembered'> {
  const withHistory = new Set([
    ...ties.map(({ personId }) => personId),
    ...bearers.flatMap(({ playerId, isOnlyAccountName }) => (isOnlyAccountName ? [] : playerId)),
    ...erased,
  ]);
  const candidates = [
    ...new Set([...withHistory, ...bearers.map(({ playerId }) => playerId)]),
  ].sort();
  const own = ties.find((tie) => tie.name === name);
  const chosen = own?.chosen ? [own] : ties.filter((tie) => tie.chosen);
  const [first] = withHistory;

  if (chosen[0] && new Set(chosen.map(({ personId }) => personId)).size === 1)
    return { kind: 'known', playerId: chosen[0].playerId, candidates };
  if (first && withHistory.size === erased.length)
    return { kind: 'erased', playerId: first, candidates: [first] };
  if (first && withHistory.size === 1)
    return { kind: 'known', playerId: (own ?? ties[0])?.playerId ?? first, candidates };
  return candidates.length > 1
    ? { kind: 'ambiguous', playerId: own?.playerId ?? null, candidates }
    : { kind: 'new', playerId: null, candidates };
}

async function tiesByKey(
  manager: EntityManager,
  keys: readonly string[],
): Promise<Map<string, Tie[]>> {
  const rows = await manager.find(ImportedNameEntity, {
    where: { nameKey: Any(keys) },
    order: { name: 'ASC' },
  });
  const people = await profilesBy(
    manager,
    'id',
    rows.map(({ playerId }) => playerId),
  );
  const ties = new Map(keys.map((key): [string, Tie[]] => [key, []]));
  for (const row of rows) {
    const person = people.get(row.playerId);
    if (person && !person.removed)
      ties.get(row.nameKey)?.push({ ...row, personId: person.playerId });
  }
  return ties;
}

/** An account gets past games through a claim or an official's choice, never by its name alone. */
export async function matchImportedNames(
  manager: EntityManager,
  names: readonly string[],
): Promise<Map<string, ImportedName>> {
  const ties = await tiesByKey(manager, names.map(nameKey));
  const bearers = await bearersOf(manager, names);
  const erased = await erasedPlayersNamed(manager, names);
  return new Map(
    names.map((name): [string, ImportedName] => {
      const alike = ties.get(nameKey(name)) ?? [];
      const own = alike.find((tie) => tie.name === name);
      const match = matchOf(name, alike, bearers.get(name) ?? [], erased.get(name) ?? []);
      return [name, { ...match, remembered: own ? (own.chosen ? 'chosen' : 'matched') : null }];
    }),
  );
}

/** Never for an erased player, since it would store their name again. */
export function importedNameRow(name: string, playerId: string, chosen = false): RowChange {
  return IMPORTED_NAMES.row({ name, nameKey: nameKey(name), playerId, chosen });
}

/** For a person who was given another's games: the next file with such a name asks again. */
export async function choicesInDoubt(
  manager: EntityManager,
  ids: readonly string[],
): Promise<RowChange[]> {
  const ties = await manager.findBy(ImportedNameEntity, { playerId: Any(ids), chosen: true });
  return ties.map((tie) => IMPORTED_NAMES.row({ ...tie, chosen: false }));
}

/** It does not repeat the name, since a preview is stored. */
export function erasedNameWarning(line: number): FileProblem {
  const message = 'a player on this line was erased, and stays without a name';
  return { line, code: 'erased-name', message, facts: {} };
}
