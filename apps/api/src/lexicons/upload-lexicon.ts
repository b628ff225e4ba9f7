import type { UploadLexiconQuery, UploadedLexicon } from '@istaka/contracts';
import { isRefusal, writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../platform/http/caller.js';
import { Database, select } from '../platform/database/database.js';
import { takeLock } from '../platform/database/installation.js';
import { logged } from '../people/officials-log/officials-log.js';
import type { Refusable } from '../platform/refusal.js';
import { readUpload } from '../platform/threads.js';
import { storeVersion } from './versions.js';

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
    const list = await readUpload('read-word-list', { bytes: file });
    if (isRefusal(list)) return list;
    const { hash, wordCount, dropped } = list;

    const repeat = await this.database.transaction(async (client) => {
      await takeLock(client, 'lexicons');
      const known = await select(client, 'SELECT FROM lexicon_versions WHERE hash = $1', [hash]);
      if (known.length > 0 || query.preview) return known.length > 0;
      await client.query('INSERT INTO word_lists VALUES ($1, $2, $1, $1)', [hash, query.name]);
      await storeVersion(client, hash, list);
      await writeRows(client, [logged(caller, 'uploaded-lexicon', hash)]);
      return false;
    });
    return { hash, wordCount, repeat, dropped };
  }
}
