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

export function readSearch(text = ''): Search {
  const words = searchKey(text).split(/[ ,]/).filter(Boolean);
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
    const fits = patterns.map((pattern, at) => {
      players.setParameter(`word${String(at)}`, pattern);
      return `named.searchKey LIKE :word${String(at)}`;
    });
    const where = `(${fits.join(' AND ') || 'false'}) OR named.number = :number OR named.id = ANY(:alike)`;
    players.andWhere(`player.id IN ${from('named', 'named.personId', where)}`);
  }
  const isListed = (player: string): string =>
    audience === 'public' ? `(NOT ${player}.masked OR ${player}.number = :number)` : 'true';
  players.andWhere(isListed('player'));
  if (after) {
    // Anyone can write a cursor, and the page after a masked player would tell how their name begins.
    const last = from('last', order('last').join(', '), `last.id = :after AND ${isListed('last')}`);
    players.andWhere(`(${order('player').join(', ')}) > ${last}`);
  }
  for (const column of order('player')) players.addOrderBy(column);
  return (await players.getMany()).map(profileOf);
}
