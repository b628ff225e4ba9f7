import type { Game } from '@istaka/contracts';
import { failureOf } from '../../api/failure.js';
import type { ActionApi } from '../../api/hooks.js';
import { randomHex } from '../../api/random.js';
import { readLocal, writeLocal } from './local-store.js';

const keyOf = (gameId: string, playerId: string): string => `entropy.${gameId}.${playerId}`;

/** Joins with this browser's own randomness, which it keeps so as to look for it in the game. */
export async function joinGame(api: ActionApi, gameId: string, playerId: string): Promise<Game> {
  const key = keyOf(gameId, playerId);
  const kept = readLocal(key);
  const entropy = kept ?? randomHex(32);
  writeLocal(key, entropy);
  try {
    return await api.post('/games/{id}/join', { path: { id: gameId }, body: { entropy } });
  } catch (error) {
    // The player joined on another device, with that one's randomness.
    if (!kept && failureOf(error).code === 'already-joined') writeLocal(key, null);
    throw error;
  }
}

/** Null where there is nothing to compare: not joined yet, or joined elsewhere. */
export function entropyVerdict(
  gameId: string,
  seat: Game['seats'][number],
): 'present' | 'replaced' | null {
  const sent = readLocal(keyOf(gameId, seat.playerId));
  if (!sent || !seat.joined) return null;
  return seat.entropy === sent ? 'present' : 'replaced';
}
