import { createLexicon } from '@istaka/lexicon';
import type { DisputeState } from '@istaka/rules';
import type { PoolClient } from 'pg';
import { select } from '../platform/database/database.js';
import { readWords } from './lexicons.js';
import { storeVersion, versionOf } from './versions.js';

/**
 * Makes a list's latest version its base words as the standing rulings amend them. It starts from
 * the base each time, so an appeal or a new default list needs no case of its own.
 */
export async function applyAmendments(
  client: PoolClient,
  listId: string,
  disputeId: string | null,
): Promise<void> {
  const [list] = await select<{ base_hash: string; latest_hash: string }>(
    client,
    'SELECT * FROM word_lists WHERE id = $1',
    [listId],
  );
  if (!list) return;
  const rulings = await select<{ id: string; ruling: DisputeState['rulings'][number] }>(
    client,
    `SELECT id, dispute -> 'rulings' -> -1 AS ruling
     FROM disputes JOIN lexicon_versions ON hash = lexicon
     WHERE list_id = $1 AND revealed AND amends_lexicon
       AND (id = $2 OR id NOT IN (SELECT dispute_id FROM pending_amendments))
     ORDER BY dispute -> 'rulings' -> -1 ->> 'time', id`,
    [listId, disputeId],
  );
  const words = new Set(await readWords(client, list.base_hash));
  for (const remedy of rulings.flatMap(({ ruling }) => ruling.remedies)) {
    if (remedy.type === 'add-word') words.add(remedy.word);
    if (remedy.type === 'remove-word') words.delete(remedy.word);
  }

  const amended = createLexicon(words);
  if (amended.hash === list.latest_hash) return;
  const before = new Set(await readWords(client, list.latest_hash));
  await storeVersion(client, listId, versionOf(amended), {
    parent: list.latest_hash,
    disputeId,
    added: amended.words.filter((word) => !before.has(word)),
    removed: [...before].filter((word) => !words.has(word)),
  });
  await client.query('UPDATE word_lists SET latest_hash = $2 WHERE id = $1', [
    listId,
    amended.hash,
  ]);
}
