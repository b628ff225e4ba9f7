import type { Game } from '@istaka/contracts';
import { readLocal, writeLocal } from './local-store.js';

export type Receipt = Game['receipt'];

/** The newest signed head of a game that this browser saw as one of its players. */
export function keptReceipt(gameId: string): Receipt | null {
  try {
    return JSON.parse(readLocal(`receipt.${gameId}`) ?? 'null');
  } catch {
    return null;
  }
}

/** An older or equal version never replaces the kept one, which may be evidence of a rollback. */
export function keepReceipt(receipt: Receipt): void {
  if (receipt.version <= (keptReceipt(receipt.stream)?.version ?? 0)) return;
  writeLocal(`receipt.${receipt.stream}`, JSON.stringify(receipt));
}
