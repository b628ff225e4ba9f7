import type { SystemState } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import { countGames } from '../../games/index.js';
import { accountIds } from '../../people/index.js';
import { Database, InstallationValue, compareLogs } from '../../platform/index.js';
import type { LoadedBackup } from './load-backup.js';

export const PROVEN_BACKUP = new InstallationValue<NonNullable<SystemState['provenBackup']>>(
  'proven-backup',
);

export interface BackupProof {
  readonly rows: number;
  readonly streams: number;
  /** Empty when the backup is proven. */
  readonly problems: readonly string[];
}

async function shareAnAccount(one: EntityManager, other: EntityManager): Promise<boolean> {
  const known = new Set(await accountIds(one));
  return (await accountIds(other)).some((id) => known.has(id));
}

/** Compares a backup that has just been restored into `scratch` with this database. */
export class CompareRestored extends Command<BackupProof> {
  constructor(
    readonly scratch: Database,
    readonly loaded: LoadedBackup,
  ) {
    super();
  }
}

@CommandHandler(CompareRestored)
export class CompareRestoredHandler implements ICommandHandler<CompareRestored> {
  constructor(private readonly database: Database) {}

  async execute({ scratch, loaded }: CompareRestored): Promise<BackupProof> {
    const { manager } = this.database;
    const { streams, problems } = await compareLogs(scratch.manager, manager, loaded.writtenAt);
    const { outOfStep } = await countGames(scratch.manager);
    if (outOfStep > 0)
      problems.push(`In the backup, ${String(outOfStep)} games are out of step with its log.`);
    // Another installation's backup may have no event to be told apart by.
    if (streams === 0 && !(await shareAnAccount(manager, scratch.manager)))
      problems.push('The backup has no event or account in common with this database.');

    if (problems.length === 0)
      await PROVEN_BACKUP.write(manager, {
        provenAt: new Date().toISOString(),
        writtenAt: loaded.writtenAt,
      });
    return {
      rows: [...loaded.rows.values()].reduce((sum, count) => sum + count, 0),
      streams,
      problems,
    };
  }
}
