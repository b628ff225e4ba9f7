// Every question of whom a typed name means is answered here.
import { BOT_PLAYER_ID } from '@istaka/contracts';
import { nameKey, searchKey } from '@istaka/lexicon';
import { Any, Not, type EntityManager } from 'typeorm';
import { PlayerEntity } from '../players/player.entity.js';
import { profilesBy } from '../players/profiles.js';
import { SharedPlayer } from '../players/shared-player.view.js';
import { FormerNameEntity } from './former-name.entity.js';

/** As exports write a namesake or a masked name: "Ali Kaya #12", "A. K. #12". */
const NUMBERED = /^(.+?) ?#(\d{1,9})$/;

export interface Bearer {
  readonly playerId: string;
  /** Anyone can sign up under any name, so this alone does not show whose games are whose. */
  readonly isOnlyAccountName: boolean;
}

export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

/** For each key, the players who have or had such a name. */
async function playersByKey(
  manager: EntityManager,
  keys: readonly string[],
): Promise<Map<string, string[]>> {
  const where = { nameKey: Any([...new Set(keys)]) };
  const current = await manager.find(PlayerEntity, { select: { id: true, nameKey: true }, where });
  const former = await manager.findBy(FormerNameEntity, where);
  const found = new Map(keys.map((key): [string, string[]] => [key, []]));
  for (const player of current) found.get(player.nameKey)?.push(player.id);
  for (const name of former) found.get(name.nameKey)?.push(name.playerId);
  return found;
}

function bearersAmong(players: readonly SharedPlayer[]): Bearer[] {
  return [...new Set(players.map(({ personId }) => personId))].sort().map((playerId) => ({
    playerId,
    isOnlyAccountName: players.every((each) => each.personId !== playerId || each.hasAccount),
  }));
}

/** For each name, the people who bear it, or bore it before a renaming or a merge. Never the bot. */
export async function bearersOf(
  manager: EntityManager,
  names: readonly string[],
): Promise<Map<string, Bearer[]>> {
  const asked = names.map((name) => {
    const [, bare, number] = NUMBERED.exec(name) ?? [];
    return { name, key: nameKey(name), bareKey: nameKey(bare ?? ''), number: Number(number ?? 0) };
  });
  const byKey = await playersByKey(
    manager,
    asked.flatMap(({ key, bareKey }) => (bareKey ? [key, bareKey] : key)),
  );
  const players = await manager.findBy(SharedPlayer, [
    {
      id: Any([...byKey.values()].flat()),
      removed: false,
      personId: Not(BOT_PLAYER_ID),
    },
    {
      number: Any(asked.flatMap(({ number }) => number || [])),
      guest: false,
      personId: Not(BOT_PLAYER_ID),
    },
  ]);
  const byId = new Map(players.map((player) => [player.id, player]));
  const byNumber = new Map(players.map((player) => [player.number, player]));

  return new Map(
    asked.map(({ name, key, bareKey, number }) => {
      // The name must fit too, since the file may come from a site with other numbers.
      const numbered = byNumber.get(number);
      if (
        numbered &&
        (byKey.get(bareKey)?.includes(numbered.id) || key === nameKey(numbered.maskedName))
      )
        return [name, [{ playerId: numbered.personId, isOnlyAccountName: false }]];
      return [name, bearersAmong((byKey.get(key) ?? []).flatMap((id) => byId.get(id) ?? []))];
    }),
  );
}

export async function peopleNamed(
  manager: EntityManager,
  names: readonly string[],
): Promise<Map<string, string[]>> {
  const bearers = await bearersOf(manager, names);
  return new Map([...bearers].map(([name, all]) => [name, all.map(({ playerId }) => playerId)]));
}

/**
 * For each name, those of a few given players whom it means. Among so few, a name without its
 * Turkish letters leaves no doubt either.
 */
export async function whoAmong(
  manager: EntityManager,
  ids: readonly string[],
  names: readonly string[],
): Promise<Map<string, string[]>> {
  const players = [...(await profilesBy(manager, 'id', ids))];
  const found = [...(await peopleNamed(manager, names))].map(([name, people]) => {
    const same = players.filter(([, { playerId }]) => people.includes(playerId));
    const plain = players.filter(([, { wholeName }]) => searchKey(wholeName) === searchKey(name));
    return [name, (same.length > 0 ? same : plain).map(([id]) => id)] as const;
  });
  return new Map(found);
}
