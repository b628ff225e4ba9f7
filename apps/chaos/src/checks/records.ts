import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { portableCryptography, verifyRecord } from '@istaka/record';
import { isAnswered, type Call } from '../history.js';

/** Against the keys that were published before the first kill, and the last receipt of each game. */
export function unverifiedRecords(
  records: ReadonlyMap<string, unknown>,
  history: readonly Call[],
  trustedKeys: readonly string[],
): string[] {
  const lexicon = loadDefaultLexicon();
  const receipts = new Map(
    history.filter(isAnswered).map(({ outcome: { receipt } }) => [receipt.stream, receipt]),
  );
  return [...records].flatMap(([gameId, record]) => {
    const { problems } = verifyRecord(record, {
      cryptography: portableCryptography,
      findLexicon: (hash) => (hash === lexicon.hash ? lexicon : null),
      trustedKeys,
      receipt: receipts.get(gameId),
    });
    return problems.map(({ code }) => `The record of ${gameId} fails: ${code}`);
  });
}
