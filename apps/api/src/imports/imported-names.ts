import { writeRows, type RowChange } from '@istaka/event-store';
import { nameKey } from '@istaka/lexicon';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import {
  importedNameRow,
  maskRows,
  matchImportedNames,
  playerRow,
  type ImportedName,
} from '../people/index.js';
import { connectionOf, takeLock } from '../platform/index.js';
import type { ImportEntity } from './import.entity.js';

export type NameMatches = ReadonlyMap<string, ImportedName>;

/** The choices made for this file go before all else. */
export async function matchNames(
  manager: EntityManager,
  names: readonly string[],
  { choices }: Pick<ImportEntity, 'choices'>,
): Promise<NameMatches> {
  const matches = await matchImportedNames(manager, names);
  const chosen = new Map(choices?.map(([name, playerId]) => [nameKey(name), playerId]));
  const own = new Map(choices);
  for (const [name, match] of chosen.size > 0 ? matches : []) {
    const playerId = own.get(name) ?? (match.kind === 'known' ? null : chosen.get(nameKey(name)));
    if (playerId) matches.set(name, { ...match, kind: 'known', playerId, remembered: 'chosen' });
  }
  return matches;
}

/** The player of each name that is not new. */
export function playersByName(matches: NameMatches): Map<string, string> {
  return new Map(
    [...matches].flatMap(([name, { playerId }]) => (playerId ? [[name, playerId]] : [])),
  );
}

/** In a transaction: finds or makes the player of each name, and remembers it for later files. */
export async function tieNames(
  manager: EntityManager,
  names: readonly string[],
  upload: Pick<ImportEntity, 'choices' | 'masked'>,
): Promise<Map<string, string>> {
  await takeLock(manager, 'imported-names');
  const matches = await matchNames(manager, names, upload);
  const playerIds = playersByName(matches);
  const details = { wantsMask: upload.masked };
  const rows: RowChange[] = upload.masked ? await maskRows(manager, [...playerIds.values()]) : [];
  const made = new Map<string, string>();
  for (const [name, { kind, playerId: found, remembered }] of matches) {
    // If a namesake has appeared since the check, a new player is safer: a merge can correct that.
    const key = nameKey(name);
    const playerId = found ?? made.get(key) ?? randomUUID();
    if (!found && !made.has(key)) rows.push(playerRow(playerId, name, details));
    if (!found) made.set(key, playerId);
    if (kind !== 'erased' && !remembered) rows.push(importedNameRow(name, playerId));
    playerIds.set(name, playerId);
  }
  await writeRows(connectionOf(manager), rows);
  return playerIds;
}
