import type { Game } from '@istaka/contracts';
import { joiningFault, type Joining, type JoiningFault } from '@istaka/record';
import { ApiError } from '../../api/failure.js';
import type { ActionApi } from '../../api/hooks.js';
import { randomHex } from '../../api/random.js';
import { readLocal, readLocalJson, writeLocalJson } from '../../ui/local-store.js';

/** Long enough for one tab's write to reach the others. Plain HTTP has no lock between tabs. */
const TABS_AGREE_MS = 50;

type SeatedGame = Pick<Game, 'id' | 'seats'>;

const keyOf = (gameId: string, playerId: string): string => `joining.${gameId}.${playerId}`;

/** What this browser sent to join a game as this player, and what it had seen by then. */
export function keptJoining({ id, seats }: SeatedGame, playerId: string): Joining | null {
  const joining = readLocalJson<Joining>(keyOf(id, playerId));
  if (joining) return joining;
  // Istaka 0.1.0 kept the entropy alone.
  const entropy = readLocal(`entropy.${id}.${playerId}`);
  const seat = seats.findIndex((each) => each.playerId === playerId);
  return entropy ? { seat, entropy } : null;
}

/** Made once and never replaced, or a server could ask again until it liked the deal. */
async function entropyFor(id: string, game: Game, seat: number, playerId: string): Promise<string> {
  const { seedHash, seats, receipt: head } = game;
  if (!seedHash) throw new ApiError({ code: 'internal' });
  const kept = keptJoining({ id, seats }, playerId);
  const before = { seedHash, entropies: seats.map(({ entropy }) => entropy), head };
  const joining = kept ?? { seat, entropy: randomHex(32), before };
  if (!kept) writeLocalJson(keyOf(id, playerId), joining);
  // Of two tabs that join at once, both send what the later one wrote.
  await new Promise((resolve) => setTimeout(resolve, TABS_AGREE_MS));
  return (keptJoining({ id, seats }, playerId) ?? joining).entropy;
}

/**
 * The one way to join. It reads the game first: the server must have committed to its seed before
 * it learns the entropy, and a player who has joined on another device must send nothing.
 */
export async function joinGame(api: ActionApi, id: string, playerId: string): Promise<Game> {
  const game = await api.get('/games/{id}', { path: { id } });
  const seat = game.seats.findIndex((each) => each.playerId === playerId && !each.joined);
  if (game.status !== 'waiting' || seat < 0) return game;
  const entropy = await entropyFor(id, game, seat, playerId);
  return api.post('/games/{id}/join', { path: { id }, body: { entropy } });
}

/** `unknown`: the seat was taken, and not from this browser. Null: there is nothing to say yet. */
export type DealVerdict = 'kept' | 'unknown' | JoiningFault | null;

export function dealVerdict(game: Game, playerId: string): DealVerdict {
  const joining = keptJoining(game, playerId);
  const fault = joining && joiningFault(joining, game);
  if (fault) return fault;
  const joined = game.seats.some((seat) => seat.playerId === playerId && seat.joined);
  if (game.kind !== 'online' || !joined) return null;
  return joining ? 'kept' : 'unknown';
}
