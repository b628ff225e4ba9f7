// Every question of whom a typed name means is answered here.
import { BOT_PLAYER_ID } from '@istaka/contracts';
import { searchKey } from '@istaka/lexicon';
import { Any, Not, type EntityManager } from 'typeorm';
import { escapeLike } from '../../platform/index.js';
import { PlayerEntity } from './player.entity.js';

/** Whether two names differ only in case, accents or spacing. */
export function isSameName(one: string, other: string): boolean {
  return searchKey(one) === searchKey(other);
}

/** For each name, the people who bear exactly it, or bore it before a merge. Never the bot. */
export async function peopleNamed(
  manager: EntityManager,
  names: readonly string[],
): Promise<Map<string, string[]>> {
  const players = await manager.find(PlayerEntity, {
    select: { id: true, displayName: true, mergedInto: true },
    where: { searchKey: Any(names.map(searchKey)), id: Not(BOT_PLAYER_ID) },
  });
  const found = new Map(names.map((name) => [name, new Set<string>()]));
  for (const { id, displayName, mergedInto } of players)
    found.get(displayName)?.add(mergedInto ?? id);
  return new Map([...found].map(([name, ids]) => [name, [...ids].sort()]));
}

/** LIKE patterns for `search_key`. A name fits a search if it holds every word, in any order. */
export function searchPatterns(search = ''): string[] {
  const words = searchKey(search).split(' ').filter(Boolean);
  return words.map((word) => `%${escapeLike(word)}%`);
}
