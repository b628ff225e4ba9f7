// This module holds the verifier and its cryptography, so import it only on demand.
// First, because the verifier makes its schemas as it loads.
import './zod-without-eval.js';
import type { Names } from '@istaka/contracts';
import {
  portableCryptography as cryptography,
  recordSchema,
  verifyRecord,
  type KeptReceipt,
  type Verdict,
} from '@istaka/record';
import { api } from '../../api/client.js';
import { failureOf } from '../../api/failure.js';

export interface RecordCheck {
  readonly verdict: Verdict;
  readonly receipt: KeptReceipt | null;
  /** As the record gives them. Nothing vouches for them. */
  readonly names: Names;
  /** A sound record, but not this game's. */
  readonly otherGame: boolean;
  /** The words that were served do not have the game's hash, and were not used. */
  readonly wrongLexicon: boolean;
}

interface Against {
  readonly receipt: KeptReceipt | null;
  readonly gameId?: string;
  /** In place of the keys that this server publishes. */
  readonly key?: string;
  /** Spares a phone the download of the word list. */
  readonly skipsWords?: boolean;
}

async function wordsOf(hash: string): Promise<string | null> {
  try {
    return await api.get('/lexicons/{hash}/words', { path: { hash } });
  } catch (error) {
    // A record from elsewhere may name a list that this server never had.
    if (failureOf(error).code === 'not-found') return null;
    throw error;
  }
}

export async function checkRecord(record: unknown, against: Against): Promise<RecordCheck> {
  const { receipt, gameId, key, skipsWords } = against;
  const trustedKeys = key ? [key] : (await api.get('/keys')).items.map((each) => each.publicKey);
  const options = { cryptography, trustedKeys, receipt: receipt ?? undefined };
  // Only a sound record is believed about which list to fetch.
  const unworded = verifyRecord(record, options);
  const { game } = unworded;
  const lexicon = game?.words === 'lexicon-missing' && !skipsWords ? game.lexicon : null;
  const text = lexicon ? await wordsOf(lexicon) : null;
  const isRight = text !== null && cryptography.sha256(text) === lexicon;
  const words = isRight ? new Set(text.split('\n')) : null;
  return {
    verdict: words ? verifyRecord(record, { ...options, findLexicon: () => words }) : unworded,
    receipt,
    names: recordSchema.safeParse(record).data?.names ?? {},
    otherGame: gameId !== undefined && game !== null && game.id !== gameId,
    wrongLexicon: text !== null && !isRight,
  };
}
