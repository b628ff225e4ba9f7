import type { UploadLexiconQuery, UploadedLexicon } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { officialsLogRows } from '../people/index.js';
import {
  Database,
  inThreadIfLarge,
  takeLock,
  unreadableFile,
  write,
  type Caller,
  type Refusable,
} from '../platform/index.js';
import { LexiconVersionEntity, WordListEntity } from './lexicon.entity.js';
import { readUploadedList } from './uploaded-list.js';
import { readCurrentText, storeVersion } from './versions.js';

const readList = inThreadIfLarge('lexicons/uploaded-list.js', readUploadedList);

export class UploadLexicon extends Command<Refusable<UploadedLexicon>> {
  constructor(
    readonly caller: Caller,
    readonly file: Uint8Array,
    readonly query: UploadLexiconQuery,
  ) {
    super();
  }
}

@CommandHandler(UploadLexicon)
export class UploadLexiconHandler implements ICommandHandler<UploadLexicon> {
  constructor(private readonly database: Database) {}

  async execute({ caller, file, query }: UploadLexicon): Promise<Refusable<UploadedLexicon>> {
    const before = query.preview ? await readCurrentText(this.database.manager) : null;
    const list = await readList({ bytes: file, before });
    if (!list.ok) return unreadableFile(list);
    const { hash, wordCount } = list.lexicon;

    const key = query.preview ? null : caller.idempotency;
    const repeat = await this.database.once(key, async (manager) => {
      await takeLock(manager, 'lexicons');
      const isKnown = await manager.existsBy(LexiconVersionEntity, { hash });
      if (isKnown || query.preview) return isKnown;
      const { name } = query;
      await manager.insert(WordListEntity, { id: hash, name, baseHash: hash, latestHash: hash });
      await storeVersion(manager, hash, list.lexicon);
      await write(manager, ...officialsLogRows(caller, 'uploaded-lexicon', hash));
      return false;
    });
    return isRefusal(repeat) ? repeat : { hash, wordCount, repeat, ...list.report };
  }
}
