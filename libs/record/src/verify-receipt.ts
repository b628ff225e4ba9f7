import type { GameState } from '@istaka/rules';
import { keyIdOf, type ChainedEvent, type Receipt } from './chain.js';
import type { Cryptography } from './cryptography.js';
import { joiningFault, type JoiningFault } from './joining.js';
import type { KeptReceipt } from './kept-receipt.js';
import { problem, type Problem } from './problems.js';
import type { GameRecord } from './record.js';
import { signerOf } from './verify-chain.js';

export type ReceiptVerdict =
  | 'matches'
  | 'receipt-differs'
  | 'record-older'
  | 'receipt-other-game'
  | 'receipt-forged'
  | 'receipt-unknown-key';

export type EntropyVerdict =
  /** The deal used it, with the seed that was committed to before it was sent. */
  | 'matches'
  /** The deal used it, but the receipt does not say which commitment its holder had seen. */
  | 'commitment-not-checked'
  /** The game was called off before any tile was drawn. */
  | 'not-dealt'
  /** There is no entropy to look for, or no sound record to look in. */
  | 'not-checked'
  | JoiningFault;

export function judgeReceipt(
  cryptography: Cryptography,
  receipt: Receipt,
  record: GameRecord,
  events: readonly ChainedEvent[],
  trustedKeys: readonly string[],
): ReceiptVerdict {
  if (receipt.stream !== record.head.stream) return 'receipt-other-game';
  const isItsKey = (key: string): boolean => keyIdOf(cryptography, key) === receipt.keyId;
  const keys = [...record.publicKeys, ...trustedKeys];
  if (keys.some(isItsKey) && !signerOf(cryptography, receipt, keys)) return 'receipt-forged';
  // These come first, since a forger's record would leave out the receipt's key as well.
  if (receipt.version > record.head.version) return 'record-older';
  if (events[receipt.version - 1]?.hash !== receipt.hash) return 'receipt-differs';
  return record.publicKeys.some(isItsKey) ? 'matches' : 'receipt-unknown-key';
}

/** For a game that was replayed, and the receipt that one of its players kept. */
export function judgeEntropy(
  { seat, entropy, before }: KeptReceipt,
  state: GameState,
  events: readonly ChainedEvent[],
): { verdict: EntropyVerdict; fault: Problem | null } {
  if (!entropy) return { verdict: 'not-checked', fault: null };
  const deal = { seedHash: state.setup.seedHash, seats: state.seats };
  // The head also covers the order of the seats and who starts, which move the racks too.
  const rewritten = before?.head && events[before.head.version - 1]?.hash !== before.head.hash;
  const fault = joiningFault({ seat, entropy, before }, deal) ?? (rewritten && 'opening-rewritten');
  if (fault) {
    const joined = events.find(
      ({ type, data }) => type === 'PlayerJoined' && (data as { seat: number }).seat === seat,
    );
    const at = {
      'seed-replaced': 1,
      'entropy-replaced': joined?.version,
      'opening-rewritten': null,
    };
    return { verdict: fault, fault: problem(fault, at[fault] ?? null) };
  }
  if (!state.started) return { verdict: 'not-dealt', fault: null };
  return { verdict: before ? 'matches' : 'commitment-not-checked', fault: null };
}
