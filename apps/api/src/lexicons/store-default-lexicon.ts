import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, select } from '../platform/database/database.js';
import { takeLock } from '../platform/database/installation.js';
import { applyAmendments } from './amendments.js';
import { DEFAULT_LIST_ID } from './lexicons.js';
import { storeVersion, versionOf } from './versions.js';

/** Run at each start. An upgrade's list becomes a new version, and old games keep theirs. */
export class StoreDefaultLexicon extends Command<void> {}

@CommandHandler(StoreDefaultLexicon)
export class StoreDefaultLexiconHandler implements ICommandHandler<StoreDefaultLexicon> {
  constructor(private readonly database: Database) {}

  execute(): Promise<void> {
    const lexicon = loadDefaultLexicon();
    return this.database.transaction(async (client) => {
      await takeLock(client, 'lexicons');
      const changed = await select(
        client,
        `INSERT INTO word_lists (id, base_hash, latest_hash) VALUES ($1, $2, $2)
         ON CONFLICT (id) DO UPDATE SET base_hash = $2, latest_hash = $2
         WHERE word_lists.base_hash <> $2 RETURNING id`,
        [DEFAULT_LIST_ID, lexicon.hash],
      );
      if (changed.length === 0) return;
      await storeVersion(client, DEFAULT_LIST_ID, versionOf(lexicon));
      await applyAmendments(client, DEFAULT_LIST_ID, null);
    });
  }
}
