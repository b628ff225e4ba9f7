import type { Game } from '@istaka/contracts';
import type { KeptReceipt, Receipt } from '@istaka/record';
import { keptJoining } from './joining.js';
import { readLocalJson, writeLocalJson } from '../../ui/local-store.js';

const keptHead = (gameId: string): Receipt | null => readLocalJson(`receipt.${gameId}`);

/** The newest signed head that this browser saw as a player, with how the visitor joined. */
export function keptReceipt(game: Game, playerId: string | undefined): KeptReceipt | null {
  const joining = playerId ? keptJoining(game, playerId) : null;
  const head = keptHead(game.id) ?? (joining && game.receipt);
  return head && { ...head, ...joining };
}

/** An older or equal version never replaces the kept one, which may be evidence of a rollback. */
export function keepReceipt(receipt: Receipt): void {
  if (receipt.version <= (keptHead(receipt.stream)?.version ?? 0)) return;
  writeLocalJson(`receipt.${receipt.stream}`, receipt);
}
