import type { LoggedChange, OfficialAction } from '@istaka/contracts';
import type { RowChange } from '@istaka/event-store';
import { Raw, type EntityManager } from 'typeorm';
import { insertsInto, write, type Caller } from '../../platform/index.js';
import { pendingRows } from '../../public-log/index.js';
import { officialLeafOf } from './official-leaves.js';
import { OfficialsLogEntity } from './officials-log.entity.js';

const OFFICIALS_LOG = insertsInto(OfficialsLogEntity, [
  'officialId',
  'action',
  'subject',
  'changes',
]);

/**
 * For the officials' log and the public one, which gets no `changes`. To be stored together with
 * the change that it tells of.
 */
export function officialsLogRows(
  official: Pick<Caller, 'playerId'>,
  action: OfficialAction,
  subject: string,
  changes: readonly LoggedChange[] | null = null,
): RowChange[] {
  const entry = { officialId: official.playerId, action, subject };
  const leaf = officialLeafOf({ ...entry, time: new Date() });
  return [OFFICIALS_LOG.row({ ...entry, changes }), ...pendingRows([leaf])];
}

/** For something that a page repeats by itself, which would otherwise flood the log. */
export async function logOnceAMinute(
  manager: EntityManager,
  { playerId: officialId }: Caller,
  action: OfficialAction,
  subject: string,
): Promise<void> {
  const entry = { officialId, action, subject };
  const time = Raw((column) => `${column} > now() - interval '1 minute'`);
  if (!(await manager.existsBy(OfficialsLogEntity, { ...entry, time })))
    await write(manager, ...officialsLogRows({ playerId: officialId }, action, subject));
}

/** Everything to which officials have done this. */
export async function subjectsOf(
  manager: EntityManager,
  action: OfficialAction,
): Promise<string[]> {
  return (await manager.findBy(OfficialsLogEntity, { action })).map(({ subject }) => subject);
}
