import type { CreateGame, Game } from '@istaka/contracts';
import type { ActionApi } from '../../api/hooks.js';
import { joinGame } from '../game/index.js';

export async function createAndJoin(api: ActionApi, body: CreateGame, me: string): Promise<Game> {
  const game = await api.post('/games', { body });
  // The game exists either way, and its page offers to join it.
  return joinGame(api, game.id, me).catch(() => game);
}
