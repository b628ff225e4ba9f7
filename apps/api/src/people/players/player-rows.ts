import type { RowChange } from '@istaka/event-store';
import { nameKey, searchKey, sortKey } from '@istaka/lexicon';
import { Any, type EntityManager } from 'typeorm';
import { givenOnly, insertsInto, updatesOf } from '../../platform/index.js';
import { aliasesAmong } from './aliases.js';
import { PlayerEntity } from './player.entity.js';

const NAME_COLUMNS = ['displayName', 'nameKey', 'searchKey', 'sortKey'] as const;
const DETAIL_COLUMNS = ['club', 'city', 'birthYear', 'wantsMask', 'licence'] as const;

export type Details = Pick<PlayerEntity, (typeof DETAIL_COLUMNS)[number]>;

export const NO_DETAILS: Details = {
  club: null,
  city: null,
  birthYear: null,
  wantsMask: false,
  licence: null,
};

const NEW_PLAYERS = insertsInto(PlayerEntity, ['id', ...NAME_COLUMNS, ...DETAIL_COLUMNS]);
const CHANGED_PLAYERS = updatesOf(PlayerEntity, [...DETAIL_COLUMNS, 'removed']);

/** An entry in an index holds at most 2,704 bytes, with whatever stands beside the names. */
const MOST_SEARCH_KEY_BYTES = 2000;

/** Adds a former name to a search key, if it fits. */
function withFormerName(key: string, name: string): string {
  const longer = `${key}\n${searchKey(name)}`;
  return Buffer.byteLength(longer) > MOST_SEARCH_KEY_BYTES ? key : longer;
}

/** The keys are made here because PostgreSQL's casing and order are wrong for Turkish. */
export function nameColumns(
  displayName: string,
  formerNames: readonly string[] = [],
): Pick<PlayerEntity, (typeof NAME_COLUMNS)[number]> {
  return {
    displayName,
    nameKey: nameKey(displayName),
    searchKey: formerNames.reduce(withFormerName, searchKey(displayName)),
    sortKey: sortKey(displayName),
  };
}

/** Creates a player. */
export function playerRow(id: string, name: string, details: Partial<Details> = {}): RowChange {
  return NEW_PLAYERS.row({ id, ...nameColumns(name), ...NO_DETAILS, ...givenOnly(details) });
}

/** Stores the given details of known players, and takes any who was removed back in. */
export async function changedPlayerRows(
  manager: EntityManager,
  changes: ReadonlyMap<string, Partial<Details>>,
): Promise<RowChange[]> {
  const players = await manager.findBy(PlayerEntity, {
    id: Any([...changes.keys()]),
    erased: false,
  });
  return players.flatMap((player) => {
    const changed = { ...player, ...givenOnly(changes.get(player.id) ?? {}), removed: false };
    const isSame = DETAIL_COLUMNS.every((column) => changed[column] === player[column]);
    return isSame && !player.removed ? [] : CHANGED_PLAYERS.row(changed);
  });
}

/** Masks the people who have these ids, after any merge. */
export async function maskRows(
  manager: EntityManager,
  ids: readonly string[],
): Promise<RowChange[]> {
  const aliases = await aliasesAmong(manager, ids);
  const masks = new Map(ids.map((id) => [aliases.get(id) ?? id, { wantsMask: true }]));
  return changedPlayerRows(manager, masks);
}

/** The licence is set free, for the entry that takes the place of a mistyped one. */
export function removedPlayerRow(player: PlayerEntity): RowChange {
  return CHANGED_PLAYERS.row({ ...player, licence: null, removed: true });
}
