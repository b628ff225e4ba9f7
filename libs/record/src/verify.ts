import type { ChainedEvent } from './chain.js';
import type { Cryptography } from './cryptography.js';
import { setupSchema } from './event-commands.js';
import type { KeptReceipt } from './kept-receipt.js';
import { problem, type Problem } from './problems.js';
import { recordSchema, type GameRecord } from './record.js';
import { summarize, type ProvedGame } from './summary.js';
import { signerOf, verifyChain } from './verify-chain.js';
import { verifyPlay, type Replay } from './verify-play.js';
import {
  judgeEntropy,
  judgeReceipt,
  type EntropyVerdict,
  type ReceiptVerdict,
} from './verify-receipt.js';
import { unknownRulesIn } from './verify-rules.js';

/** More than any game file ever gave, at a line for every six bytes. */
const MOST_EVENTS = 200_000;

export interface VerifyOptions {
  readonly cryptography: Cryptography;
  /** The word list with this hash, if the verifier has it. */
  readonly findLexicon?: (hash: string) => { has(word: string): boolean } | null;
  readonly trustedKeys?: readonly string[];
  readonly receipt?: KeptReceipt;
}

export interface Verdict {
  /** Consistent, and agreeing with the trusted keys and the receipt where those were given. */
  readonly valid: boolean;
  readonly problems: readonly Problem[];
  /** Whether the record agrees with itself and with the rules, whoever signed it. */
  readonly consistent: boolean;
  /** `trusted` is null when no trusted key was given. */
  readonly signer: { keyId: string; publicKey: string; trusted: boolean | null } | null;
  readonly receipt: ReceiptVerdict | null;
  /** Whether the deal used the entropy that the receipt's holder sent. */
  readonly entropy: EntropyVerdict;
  /** What was proved, where the record is consistent. */
  readonly game: ProvedGame | null;
}

export function verifyRecord(input: unknown, options: VerifyOptions): Verdict {
  const { cryptography, trustedKeys = [] } = options;
  const { data: record, error } = recordSchema.safeParse(input);
  if (!record || record.events.length > MOST_EVENTS) {
    const fields = error?.issues.slice(0, 3).map(({ path }) => path.slice(0, 2).join('.'));
    const detail = fields?.[0] && `missing or malformed: ${fields.join(', ')}`;
    const problems = [problem(record ? 'too-long' : 'not-a-record', null, detail)];
    const unread = { signer: null, receipt: null, entropy: 'not-checked', game: null } as const;
    return { valid: false, problems, consistent: false, ...unread };
  }

  const chain = verifyChain(cryptography, record);
  const { state, fault } = chain.fault
    ? { state: null, fault: chain.fault }
    : replay(chain.events, options);
  const publicKey = signerOf(cryptography, record.head, record.publicKeys);
  const problems = [
    ...(fault ? [fault] : textProblems(cryptography, record, chain.events)),
    ...(publicKey ? [] : [problem('bad-signature', null)]),
  ];
  const consistent = problems.length === 0;

  const trusted = trustedKeys.length > 0 ? trustedKeys.includes(publicKey ?? '') : null;
  if (publicKey && trusted === false) problems.push(problem('untrusted-key', null));
  const kept = options.receipt;
  const receipt = kept ? judgeReceipt(cryptography, kept, record, chain.events, trustedKeys) : null;
  if (kept && receipt && receipt !== 'matches') problems.push(problem(receipt, kept.version));
  const entropy =
    state && kept?.stream === record.head.stream ? judgeEntropy(kept, state, chain.events) : null;
  if (entropy?.fault) problems.push(entropy.fault);

  const lexicon = state?.setup.lexicon;
  const hasLexicon = Boolean(lexicon && options.findLexicon?.(lexicon));
  return {
    valid: problems.length === 0,
    problems,
    consistent,
    signer: publicKey ? { keyId: record.head.keyId, publicKey, trusted } : null,
    receipt,
    entropy: entropy?.verdict ?? 'not-checked',
    game: state && consistent ? summarize(record.head.stream, state, hasLexicon) : null,
  };
}

function replay([first, ...rest]: readonly ChainedEvent[], options: VerifyOptions): Replay {
  const created = first?.type === 'GameCreated' ? first.data : null;
  const unknownRules = unknownRulesIn(created);
  if (unknownRules) return { state: null, fault: unknownRules };
  const setup = setupSchema.safeParse(created).data;
  if (!first || !setup) return { state: null, fault: problem('malformed-event', 1) };
  const lexicon = setup.lexicon ? options.findLexicon?.(setup.lexicon) : null;
  const isWord = lexicon ? (word: string): boolean => lexicon.has(word) : null;
  return verifyPlay(options.cryptography, [first, ...rest], setup, isWord);
}

function textProblems(
  cryptography: Cryptography,
  record: GameRecord,
  events: readonly ChainedEvent[],
): Problem[] {
  const firstHolding = new Map<unknown, ChainedEvent>();
  for (const event of record.texts.length > 0 ? events.toReversed() : []) {
    for (const value of Object.values(event.data ?? {})) firstHolding.set(value, event);
  }
  return record.texts.flatMap(({ hash, salt, text }) => {
    const event = firstHolding.get(hash);
    const intact = event && cryptography.hmacSha256(salt, text) === hash;
    return intact ? [] : [problem('wrong-text', event?.version ?? null)];
  });
}
