import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import {
  BACKGROUND_QUEUE,
  Database,
  InstallationValue,
  JobDefinition,
  Log,
  randomHex,
  write,
  type JobHandler,
} from '../../platform/index.js';
import { BackupSettings, openBackupFolders } from '../backups/settings.js';
import { addToErasureList, erasureListIn } from './erasure-list.js';
import { knownErasures } from './known-erasures.js';

const LIST_ERASURES = new JobDefinition('list-erasures', BACKGROUND_QUEUE);

/** A new value for each erasure, so that one made while the lists are written is not missed. */
const UNLISTED = new InstallationValue<string>('unlisted-erasure');

export async function requestListing(manager: EntityManager): Promise<void> {
  await UNLISTED.write(manager, randomHex());
  await write(manager, LIST_ERASURES.request({}));
}

/** Brings the list in each backup folder up to date. A folder that is away gets it with its next backup. */
export class ListErasures extends Command<void> {}

export const LIST_ERASURES_HANDLER: JobHandler = {
  job: LIST_ERASURES,
  command: () => new ListErasures(),
  findUndone: async (manager) => ((await UNLISTED.read(manager)) ? [{}] : []),
};

@CommandHandler(ListErasures)
export class ListErasuresHandler implements ICommandHandler<ListErasures> {
  constructor(
    private readonly database: Database,
    private readonly settings: BackupSettings,
    private readonly log: Log,
  ) {}

  async execute(): Promise<void> {
    const { manager } = this.database;
    const asked = await UNLISTED.read(manager);
    const ids = await knownErasures(manager);
    for (const file of (await openBackupFolders(manager, this.settings)).map(erasureListIn)) {
      await addToErasureList(file, ids).catch((error: unknown) => {
        this.log.error(`The list of erasures ${file} could not be written`, error);
      });
    }
    if (asked) await UNLISTED.replace(manager, asked, null);
  }
}
