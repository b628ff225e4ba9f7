import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, Features, takeLock } from '../platform/index.js';
import { applyAmendments } from './amendments.js';
import { lexiconTextOf } from './lexicon-text.js';
import { WordListEntity } from './lexicon.entity.js';
import { DEFAULT_LIST_ID, storeVersion } from './versions.js';

/** Run at each start. An upgrade's list becomes a new version, and old games keep theirs. */
export class StoreDefaultLexicon extends Command<void> {}

@CommandHandler(StoreDefaultLexicon)
export class StoreDefaultLexiconHandler implements ICommandHandler<StoreDefaultLexicon> {
  constructor(
    private readonly database: Database,
    private readonly features: Features,
  ) {}

  execute(): Promise<void> {
    const lexicon = loadDefaultLexicon();
    return this.database.transaction(async (manager) => {
      await takeLock(manager, 'lexicons');
      const base = { id: DEFAULT_LIST_ID, baseHash: lexicon.hash };
      if (await manager.existsBy(WordListEntity, base)) return;
      await manager.upsert(WordListEntity, { ...base, latestHash: lexicon.hash }, ['id']);
      await storeVersion(manager, DEFAULT_LIST_ID, lexiconTextOf(lexicon));
      await applyAmendments(manager, this.features, DEFAULT_LIST_ID, null);
    });
  }
}
