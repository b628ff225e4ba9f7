import { GUEST_OPEN_GAMES } from '@istaka/contracts';
import type { EntityManager } from 'typeorm';
import { areGuestsAllowed } from '../../people/index.js';
import { refuse, type Caller, type Refusal } from '../../platform/index.js';
import { countLiveGames } from '../game-lookups.js';

/** Why the caller, if a guest, may not go into another game. `coming` are not created yet. */
export async function refusalOfGuestGame(
  manager: EntityManager,
  { guest, playerId }: Caller,
  rated: boolean,
  coming = 0,
): Promise<Refusal | null> {
  if (!guest) return null;
  if (!(await areGuestsAllowed(manager))) return refuse('guests-off');
  if (rated) return refuse('guest-unrated');
  const isAtLimit = (await countLiveGames(manager, playerId)) + coming >= GUEST_OPEN_GAMES;
  return isAtLimit ? refuse('guest-game-limit') : null;
}
