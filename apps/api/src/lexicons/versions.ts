import type { LexiconVersion } from '@istaka/contracts';
import type { Queryable } from '@istaka/event-store';
import type { Lexicon } from '@istaka/lexicon';

/** A lexicon as it is stored: `text` is the very text that was hashed. */
export interface Version {
  readonly hash: string;
  readonly text: string;
  readonly wordCount: number;
}

export function versionOf({ hash, words }: Lexicon): Version {
  return { hash, text: words.map((word) => `${word}\n`).join(''), wordCount: words.length };
}

/** A known version stays as it is. */
export async function storeVersion(
  database: Queryable,
  listId: string,
  { hash, text, wordCount }: Version,
  amendment: LexiconVersion['amendment'] = null,
): Promise<void> {
  await database.query(
    `INSERT INTO lexicon_versions (hash, list_id, words, word_count, amendment)
     VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
    [hash, listId, text, wordCount, amendment],
  );
}
