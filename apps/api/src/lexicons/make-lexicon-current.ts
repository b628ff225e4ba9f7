import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { changesOf, officialsLogRows } from '../people/index.js';
import { Database, refuse, takeLock, write, type Caller, type Refusal } from '../platform/index.js';
import { LexiconVersionEntity } from './lexicon.entity.js';
import { CURRENT_LIST, currentHash } from './versions.js';

/** New games then get the latest version of the list that `hash` belongs to. */
export class MakeLexiconCurrent extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly hash: string,
  ) {
    super();
  }
}

@CommandHandler(MakeLexiconCurrent)
export class MakeLexiconCurrentHandler implements ICommandHandler<MakeLexiconCurrent> {
  constructor(private readonly database: Database) {}

  execute({ caller, hash }: MakeLexiconCurrent): Promise<Refusal | null> {
    return this.database.transaction(async (manager) => {
      await takeLock(manager, 'lexicons');
      const version = await manager.findOneBy(LexiconVersionEntity, { hash });
      if (!version) return refuse('unknown-lexicon');
      // A request that is sent again is not logged again.
      if ((await CURRENT_LIST.read(manager)) === version.listId) return null;
      const before = await currentHash(manager);
      await CURRENT_LIST.write(manager, version.listId);
      const changes = changesOf({ lexicon: before }, { lexicon: await currentHash(manager) });
      await write(manager, ...officialsLogRows(caller, 'chose-lexicon', hash, changes));
      return null;
    });
  }
}
