// First, because the verifier makes its schemas as it loads.
import './zod-without-eval.js';
import { portableCryptography as cryptography, verifyRecord, type Verdict } from '@istaka/record';
import type { Game } from '@istaka/contracts';
import { api } from '../../api/client.js';
import { keptReceipt } from '../game/index.js';

export interface RecordCheck {
  readonly verdict: Verdict;
  /** A sound record, but not this game's. */
  readonly otherGame: boolean;
  /** The words that were served do not have the game's hash, and were not used. */
  readonly wrongLexicon: boolean;
}

/** This module holds the verifier and its cryptography, so import it only on demand. */
export async function checkRecord({ id, lexicon, kind }: Game): Promise<RecordCheck> {
  const [record, keys, text] = await Promise.all([
    api.get('/games/{id}/record', { path: { id } }),
    api.get('/keys'),
    lexicon && kind === 'online'
      ? api.get('/lexicons/{hash}/words', { path: { hash: lexicon } })
      : null,
  ]);
  const hash = text === null ? null : cryptography.sha256(text);
  const words = new Set(text?.split('\n').filter(Boolean));
  const verdict = verifyRecord(record, {
    cryptography,
    findLexicon: (wanted) => (wanted === hash ? words : null),
    trustedKeys: keys.items.map(({ publicKey }) => publicKey),
    receipt: keptReceipt(id) ?? undefined,
  });
  return {
    verdict,
    otherGame: verdict.game !== null && verdict.game.id !== id,
    wrongLexicon: hash !== null && hash !== lexicon,
  };
}
