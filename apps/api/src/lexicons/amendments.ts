import { createLexicon } from '@istaka/lexicon';
import type { EntityManager } from 'typeorm';
import type { Features } from '../platform/index.js';
import { lexiconTextOf } from './lexicon-text.js';
import { PendingAmendmentEntity, WordListEntity } from './lexicon.entity.js';
import { readWords, storeVersion } from './versions.js';
import { rulingsOnList } from './word-rulings.js';

/**
 * Makes a list's latest version its base words as the standing rulings amend them. It starts from
 * the base each time, so an appeal or a new default list needs no case of its own.
 */
export async function applyAmendments(
  manager: EntityManager,
  features: Features,
  listId: string,
  disputeId: string | null,
): Promise<void> {
  const { baseHash, latestHash } = await manager.findOneByOrFail(WordListEntity, { id: listId });
  const rulings = await rulingsOnList(manager, features, listId);
  if (rulings.length === 0 && latestHash === baseHash) return;
  // A pending amendment is left out here: its own job makes its version.
  const pending = await manager.find(PendingAmendmentEntity);
  const waiting = new Set(pending.map((each) => each.disputeId).filter((id) => id !== disputeId));

  const words = new Set(await readWords(manager, baseHash));
  for (const ruling of rulings.filter((each) => !waiting.has(each.disputeId))) {
    for (const remedy of ruling.remedies) {
      if (remedy.type === 'add-word') words.add(remedy.word);
      if (remedy.type === 'remove-word') words.delete(remedy.word);
    }
  }
  const amended = createLexicon(words);
  if (amended.hash === latestHash) return;

  const before = new Set(await readWords(manager, latestHash));
  await storeVersion(manager, listId, lexiconTextOf(amended), {
    parent: latestHash,
    disputeId,
    added: amended.words.filter((word) => !before.has(word)),
    removed: [...before].filter((word) => !words.has(word)),
  });
  await manager.update(WordListEntity, { id: listId }, { latestHash: amended.hash });
}
