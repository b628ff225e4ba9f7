import type { OfficialAction } from '@istaka/contracts';
import type { RowChange } from '@istaka/event-store';
import { Raw, type EntityManager } from 'typeorm';
import { insertsInto, type Caller } from '../../platform/index.js';
import { OfficialsLogEntity } from './officials-log.entity.js';

const OFFICIALS_LOG = insertsInto(OfficialsLogEntity, ['officialId', 'action', 'subject']);

/** To be stored together with the change that it tells of. */
export function officialsLogRow(
  official: Pick<Caller, 'playerId'>,
  action: OfficialAction,
  subject: string,
): RowChange {
  return OFFICIALS_LOG.row({ officialId: official.playerId, action, subject });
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
    await manager.insert(OfficialsLogEntity, entry);
}

/** Everything to which officials have done this. */
export async function subjectsOf(
  manager: EntityManager,
  action: OfficialAction,
): Promise<string[]> {
  return (await manager.findBy(OfficialsLogEntity, { action })).map(({ subject }) => subject);
}
