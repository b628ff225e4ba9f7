import type { UploadLexiconQuery, UploadedLexicon } from '@istaka/contracts';
import { writeRows } from '@istaka/event-store';
import {
  DROP_REASONS,
  createLexicon,
  decodeText,
  readWordList,
  type DroppedEntry,
} from '@istaka/lexicon';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../accounts/caller.js';
import { Database, select } from '../database/database.js';
import { takeLock } from '../database/installation.js';
import { logged } from '../officials-log/officials-log.js';
import { unreadableFile, type Refusable } from '../refusal.js';
import { storeVersion } from './lexicons.js';

const LISTED_DROPS = 1000;

function groupByReason(dropped: readonly DroppedEntry[]): UploadedLexicon['dropped'] {
  return DROP_REASONS.flatMap((reason) => {
    const all = dropped.filter((entry) => entry.reason === reason);
    const entries = all
      .slice(0, LISTED_DROPS)
      .map(({ entry, line }) => ({ entry: entry.slice(0, 80), line }));
    return all.length > 0 ? [{ reason, count: all.length, entries }] : [];
  });
}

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
    const list = readWordList(decodeText(file));
    if (!list.ok) return unreadableFile(list);
    const lexicon = createLexicon(list.words);
    const { hash } = lexicon;

    const repeat = await this.database.transaction(async (client) => {
      await takeLock(client, 'lexicons');
      const known = await select(client, 'SELECT FROM lexicon_versions WHERE hash = $1', [hash]);
      if (known.length > 0 || query.preview) return known.length > 0;
      await client.query('INSERT INTO word_lists VALUES ($1, $2, $1, $1)', [hash, query.name]);
      await storeVersion(client, hash, lexicon);
      await writeRows(client, [logged(caller, 'uploaded-lexicon', hash)]);
      return false;
    });
    return { hash, wordCount: lexicon.words.length, repeat, dropped: groupByReason(list.dropped) };
  }
}
