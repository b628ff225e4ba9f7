import { currentScores, statusOf, type GameState, type GameStatus } from '@istaka/rules';
import { keyIdOf, type ChainedEvent, type Receipt } from './chain.js';
import type { Cryptography } from './cryptography.js';
import { setupSchema } from './event-commands.js';
import { problem, type Problem } from './problems.js';
import { recordSchema, type GameRecord } from './record.js';
import { signerOf, verifyChain } from './verify-chain.js';
import { verifyPlay, type Replay } from './verify-play.js';
import { unknownRulesIn } from './verify-rules.js';

/** More than any game file ever gave, at a line for every six bytes. */
const MOST_EVENTS = 200_000;

export interface VerifyOptions {
  readonly cryptography: Cryptography;
  /** The word list with this hash, if the verifier has it. */
  readonly findLexicon?: (hash: string) => { has(word: string): boolean } | null;
  readonly trustedKeys?: readonly string[];
  readonly receipt?: Receipt;
}

export type ReceiptVerdict =
  'matches' | 'receipt-differs' | 'record-older' | 'receipt-other-game' | 'receipt-forged';

export interface Verdict {
  /** Consistent, and agreeing with the trusted keys and the receipt where those were given. */
  readonly valid: boolean;
  readonly problems: readonly Problem[];
  /** Whether the record agrees with itself and with the rules, whoever signed it. */
  readonly consistent: boolean;
  /** `trusted` is null when no trusted key was given. */
  readonly signer: { keyId: string; publicKey: string; trusted: boolean | null } | null;
  readonly receipt: ReceiptVerdict | null;
  /** What was proved, where the record is consistent. */
  readonly game: {
    id: string;
    asOfVersion: number;
    status: GameStatus;
    players: readonly string[];
    scores: readonly number[];
    lexicon: string | null;
    /** A real table judges its own words, and deals its own tiles. */
    words: 'checked' | 'lexicon-missing' | 'not-judged';
    draws: 'checked' | 'not-dealt';
  } | null;
}

export function verifyRecord(input: unknown, options: VerifyOptions): Verdict {
  const { cryptography, trustedKeys = [] } = options;
  const record = recordSchema.safeParse(input).data;
  if (!record || record.events.length > MOST_EVENTS) {
    const problems = [problem(record ? 'too-long' : 'not-a-record', null)];
    return { valid: false, problems, consistent: false, signer: null, receipt: null, game: null };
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
  const receipt = kept ? judgeReceipt(kept, record, chain.events, options) : null;
  if (kept && receipt && receipt !== 'matches') problems.push(problem(receipt, kept.version));

  return {
    valid: problems.length === 0,
    problems,
    consistent,
    signer: publicKey ? { keyId: record.head.keyId, publicKey, trusted } : null,
    receipt,
    game: state && consistent ? summarize(record.head.stream, state, options) : null,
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

function summarize(id: string, state: GameState, options: VerifyOptions): Verdict['game'] {
  const { kind, lexicon, players } = state.setup;
  const hasLexicon = lexicon !== null && Boolean(options.findLexicon?.(lexicon));
  const online = kind === 'online';
  return {
    id,
    asOfVersion: state.version,
    status: statusOf(state),
    players,
    scores: currentScores(state),
    lexicon,
    words: online ? (hasLexicon ? 'checked' : 'lexicon-missing') : 'not-judged',
    draws: online ? 'checked' : 'not-dealt',
  };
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

function judgeReceipt(
  receipt: Receipt,
  record: GameRecord,
  events: readonly ChainedEvent[],
  { cryptography, trustedKeys = [] }: VerifyOptions,
): ReceiptVerdict {
  if (receipt.stream !== record.head.stream) return 'receipt-other-game';
  // A forger's record would leave out the receipt's key, so an unknown key proves no forgery.
  const keys = [...record.publicKeys, ...trustedKeys];
  const keyKnown = keys.some((key) => keyIdOf(cryptography, key) === receipt.keyId);
  if (keyKnown && !signerOf(cryptography, receipt, keys)) return 'receipt-forged';
  if (receipt.version > record.head.version) return 'record-older';
  return events[receipt.version - 1]?.hash === receipt.hash ? 'matches' : 'receipt-differs';
}
