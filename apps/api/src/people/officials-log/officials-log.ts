import type { OfficialAction } from '@istaka/contracts';
import { defineTable, type RowChange } from '@istaka/event-store';
import type { Caller } from '../../platform/http/caller.js';

const OFFICIALS_LOG = defineTable<{ official_id: string; action: OfficialAction; subject: string }>(
  'officials_log',
  ['official_id', 'action', 'subject'],
);

/** The log's row, to be written together with the deed. */
export function logged(
  official: Pick<Caller, 'playerId'>,
  action: OfficialAction,
  subject: string,
): RowChange {
  return OFFICIALS_LOG.row({ official_id: official.playerId, action, subject });
}
