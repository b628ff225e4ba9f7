import type { Game } from '@istaka/contracts';
import { api } from '../../api/client.js';
import { keptReceipt } from '../game/index.js';
import type { RecordCheck } from './check-record.js';

/** Checks the record that the server now gives against what this browser has kept. */
export async function checkGame(
  game: Game,
  playerId: string | undefined,
  { skipsWords = false } = {},
): Promise<RecordCheck> {
  // Before the record is asked for, or a settlement in between would make that look cut short.
  const receipt = keptReceipt(game, playerId);
  const [record, { checkRecord }] = await Promise.all([
    api.get('/games/{id}/record', { path: { id: game.id } }),
    import('./check-record.js'),
  ]);
  return checkRecord(record, { receipt, gameId: game.id, skipsWords });
}
