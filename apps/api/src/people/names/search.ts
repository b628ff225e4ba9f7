import { searchKey } from '@istaka/lexicon';
import type { EntityManager } from 'typeorm';
import { escapeLike } from '../../platform/index.js';
import type { Audience } from '../players/masks.js';
import { profileOf, type Profile } from '../players/profiles.js';
import { SharedPlayer } from '../players/shared-player.view.js';
import { peopleNamed } from './names.js';
import { peopleNamedAlike } from './similar-people.js';

export interface Search {
  /** LIKE patterns for `search_key`. A name fits if it holds every word, in any order. */
  readonly patterns: readonly string[];
  /** Finds its player too, whatever their name: "12", "#12" or "A. K. #12". */
  readonly number: number | null;
}

/** A search key's first line is the player's name, and any others are earlier names. */
const IS_EXACT = `(player.number = :number OR player.id = ANY(:exact)
  OR (player.searchKey >= :key AND player.searchKey < :key || E'\\x0b'))`;

export function readSearch(text = ''): Search {
  const typed = [...new Set(searchKey(text).split(/[ ,]/).filter(Boolean))];
  // "ali al" finds what "ali" does, but PostgreSQL would expect far fewer and choose a slow plan.
  const words = typed.filter(
    (word) => !typed.some((other) => other !== word && other.includes(word)),
  );
  const number = /(?:^|#)(\d{1,9})$/.exec(text)?.[1];
  return {
    patterns: words.map((word) => `%${escapeLike(word)}%`),
    number: number === undefined ? null : Number(number),
  };
}

/**
 * Exact matches first, and then in Turkish alphabetical order, from after the player `after`. The
 * public finds a masked player only by number, since a hit or a place in the order tells the name.
 */
export async function searchProfiles(
  manager: EntityManager,
  { search, similar, audience }: { search?: string; similar?: boolean; audience: Audience },
  after: string | null,
  limit: number,
): Promise<Profile[]> {
  const { patterns, number } = readSearch(search);
  const exact = search ? ((await peopleNamed(manager, [search])).get(search) ?? []) : [];
  // It reads the whole register, so not just anyone may ask.
  const asked = search && similar && audience === 'officials' ? [search] : [];
  const alike = [...(await peopleNamedAlike(manager, asked)).values()].flat();
  const order = (player: string): string[] => [
    ...(search
      ? [
          `${player}.number IS DISTINCT FROM :number`,
          `${player}.id <> ALL(:exact)`,
          `split_part(${player}.searchKey, E'\\n', 1) <> :key`,
        ]
      : []),
    `${player}.sortKey`,
    `${player}.id`,
  ];
  const players = manager
    .createQueryBuilder(SharedPlayer, 'player')
    .where('player.mergedInto IS NULL AND NOT player.removed')
    .setParameters({ number, exact, alike, after, key: searchKey(search ?? '') })
    .limit(limit);
  const from = (alias: string, columns: string, where: string): string =>
    players.subQuery().select(columns).from(SharedPlayer, alias).where(where).getQuery();

  if (search) {
    patterns.forEach((pattern, at) => players.setParameter(`word${String(at)}`, pattern));
    const fits = (player: string): string => {
      const words = patterns.map((_, at) => `${player}.searchKey LIKE :word${String(at)}`);
      return `(${words.join(' AND ') || 'false'}) OR ${player}.number = :number OR ${player}.id = ANY(:alike)`;
    };
    const merged = from(
      'named',
      'named.personId',
      `named.mergedInto IS NOT NULL AND (${fits('named')})`,
    );
    players.andWhere(`(${fits('player')} OR player.id = ANY(ARRAY${merged}))`);
  }
  const isListed = (player: string): string =>
    audience === 'public' ? `(NOT ${player}.masked OR ${player}.number = :number)` : 'true';
  players.andWhere(isListed('player'));
  if (after) {
    // Anyone can write a cursor, and the page after a masked player would tell how their name begins.
    const last = from('last', order('last').join(', '), `last.id = :after AND ${isListed('last')}`);
    players.andWhere(`(${order('player').join(', ')}) > ${last}`);
  }
  // Apart from the exact matches, an index has the order. So "ay" need not read every Ayşe.
  const inexact = players.clone().orderBy({ 'player.sortKey': 'ASC', 'player.id': 'ASC' });
  if (!search) return (await inexact.getMany()).map(profileOf);
  for (const column of order('player')) players.addOrderBy(column);
  const found = [
    ...(await players.andWhere(IS_EXACT).getMany()),
    ...(await inexact.andWhere(`${IS_EXACT} IS NOT TRUE`).getMany()),
  ];
  return found.slice(0, limit).map(profileOf);
}
