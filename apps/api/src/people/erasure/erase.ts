import { nameKey } from '@istaka/lexicon';
import { Any, type EntityManager } from 'typeorm';
import { takeLock, type Features } from '../../platform/index.js';
import { AccountEntity } from '../accounts/account.entity.js';
import { ClaimEntity } from '../claims/claim.entity.js';
import { FormerNameEntity } from '../names/former-name.entity.js';
import { ImportedNameEntity } from '../names/imported-name.entity.js';
import { eraseLoggedDetails } from '../officials-log/logged-changes.js';
import { NO_DETAILS, nameColumns } from '../players/player-rows.js';
import { PlayerEntity } from '../players/player.entity.js';
import { SharedPlayer } from '../players/shared-player.view.js';
import { ON_ERASURE, ON_RENAME } from '../ports.js';
import { rememberErasedNames } from './erased-names.js';

/** Deletes all that says who a person is. `ids` are all of theirs, with today's first. */
export async function erase(
  manager: EntityManager,
  features: Features,
  ids: [string, ...string[]],
): Promise<void> {
  // An import that is matching names must not store one of these after they are deleted.
  await takeLock(manager, 'imported-names');
  const theirs = { playerId: Any(ids) };
  const players = await manager.find(PlayerEntity, {
    where: { id: Any(ids), erased: false },
    lock: { mode: 'for_no_key_update' },
  });
  const plainNames = [
    ...players.map(({ id, displayName }) => ({ playerId: id, name: displayName })),
    ...(await manager.findBy(FormerNameEntity, theirs)),
    ...(await manager.findBy(ImportedNameEntity, theirs)),
  ];
  const shown = await manager.findBy(SharedPlayer, { id: Any(ids), erased: false });
  // As exports write a masked name or a namesake, since such a file may be uploaded too.
  const numberedNames = shown.flatMap(({ id: playerId, number, maskedName }) => [
    { playerId, name: maskedName },
    ...plainNames.map(({ name }) => ({ playerId, name: `${name} #${String(number)}` })),
  ]);
  const names = [...plainNames, ...numberedNames];
  const keys = names.map(({ name }) => nameKey(name));
  await rememberErasedNames(manager, names);
  // A label that reads the same in Turkish and English, and keeps two erased people apart.
  const label = nameColumns(`Anonim ${ids[0].slice(0, 6)}`);
  // No search finds what a deleted second entry left of them, so nobody could ask for its erasure.
  const leftOver = { removed: true, nameKey: Any(keys) };
  const leftOverIds = (await manager.findBy(PlayerEntity, leftOver)).map(({ id }) => id);
  const erasedIds = [...ids, ...leftOverIds];
  await eraseLoggedDetails(manager, erasedIds);
  for (const where of [{ id: Any(ids) }, leftOver])
    await manager.update(PlayerEntity, where, { ...label, ...NO_DETAILS, erased: true });
  for (const follow of features.adaptersOf(ON_RENAME)) await follow(manager, erasedIds);
  for (const entity of [FormerNameEntity, ImportedNameEntity, ClaimEntity, AccountEntity])
    await manager.delete(entity, theirs);
  for (const eraseOwn of features.adaptersOf(ON_ERASURE)) await eraseOwn(manager, ids, keys);
}

export async function erasedPlayerIds(manager: EntityManager): Promise<string[]> {
  const players = await manager.find(PlayerEntity, {
    select: { id: true },
    where: { erased: true },
  });
  return players.map(({ id }) => id);
}

/**
 * Erases those of these players who are here and have a name, and says how many people that was.
 * It follows no merge, since one that an old backup holds may have been undone.
 */
export async function eraseAgain(
  manager: EntityManager,
  features: Features,
  ids: readonly string[],
): Promise<number> {
  const players = await manager.findBy(PlayerEntity, { id: Any(ids), erased: false });
  const people = new Set(players.map(({ id, mergedInto }) => mergedInto ?? id));
  for (const { id } of players) await erase(manager, features, [id]);
  return people.size;
}
