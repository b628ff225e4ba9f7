import { nameKey } from '@istaka/lexicon';
import { createHmac } from 'node:crypto';
import { Any, type EntityManager } from 'typeorm';
import { InstallationValue, randomHex, takeLock } from '../../platform/index.js';
import { aliasesAmong } from '../players/aliases.js';
import { ErasedNameEntity } from './erased-name.entity.js';

/** With it, a list of hashes from one site says nothing about another's. */
const SALT = new InstallationValue<string>('erased-names-salt');

function hashOf(name: string, salt: string): string {
  return createHmac('sha256', salt).update(nameKey(name)).digest('hex');
}

export async function rememberErasedNames(
  manager: EntityManager,
  names: readonly { playerId: string; name: string }[],
): Promise<void> {
  await takeLock(manager, 'erased-names');
  const salt = (await SALT.read(manager)) ?? randomHex();
  await SALT.write(manager, salt);
  await manager
    .createQueryBuilder()
    .insert()
    .into(ErasedNameEntity)
    .values(names.map(({ playerId, name }) => ({ playerId, hash: hashOf(name, salt) })))
    .orIgnore()
    .execute();
}

/** For those of the names that erased players had, the ids of those people. */
export async function erasedPlayersNamed(
  manager: EntityManager,
  names: readonly string[],
): Promise<Map<string, string[]>> {
  const salt = await SALT.read(manager);
  if (salt === null) return new Map();
  const hashes = new Map(names.map((name) => [name, hashOf(name, salt)]));
  const rows = await manager.find(ErasedNameEntity, {
    where: { hash: Any([...hashes.values()]) },
    order: { playerId: 'ASC' },
  });
  const aliases = await aliasesAmong(
    manager,
    rows.map(({ playerId }) => playerId),
  );
  const personOf = (id: string): string => aliases.get(id) ?? id;
  const found = [...hashes].map(([name, hash]): [string, string[]] => [
    name,
    [...new Set(rows.flatMap((row) => (row.hash === hash ? personOf(row.playerId) : [])))],
  ]);
  return new Map(found.filter(([, ids]) => ids.length > 0));
}
