import type { RowChange } from '@istaka/event-store';
import { searchKey, sortKey } from '@istaka/lexicon';
import { upsertsInto } from '../../platform/index.js';
import { PlayerEntity } from './player.entity.js';

type NamedPlayer = Pick<PlayerEntity, 'id' | 'displayName' | 'searchKey' | 'sortKey'>;

const PLAYERS = upsertsInto(PlayerEntity, [
  'id',
  'displayName',
  'searchKey',
  'sortKey',
  'club',
  'licence',
]);

/** The keys are made here because PostgreSQL's casing and order are wrong for Turkish. */
export function namedPlayer(id: string, displayName: string): NamedPlayer {
  return { id, displayName, searchKey: searchKey(displayName), sortKey: sortKey(displayName) };
}

/** Creates a player, or replaces the name, club and licence of one. */
export function playerRow(
  id: string,
  name: string,
  club: string | null = null,
  licence: string | null = null,
): RowChange {
  return PLAYERS.row({ ...namedPlayer(id, name), club, licence });
}
