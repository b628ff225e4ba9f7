import type { RemedyRequest } from '@istaka/contracts';
import type { Remedy } from '@istaka/rules';
import { refuse, type Refusable } from '../../platform/index.js';

/** The API names a player by id, and the log by seat. */
export function remediesBySeat(
  requests: readonly RemedyRequest[],
  players: readonly string[],
): Refusable<Remedy[]> {
  const remedies = requests.map((request): Remedy => {
    if (!('playerId' in request)) return request;
    const { playerId, ...rest } = request;
    return { ...rest, seat: players.indexOf(playerId) };
  });
  const namesNonPlayer = remedies.some((remedy) => 'seat' in remedy && remedy.seat < 0);
  return namesNonPlayer
    ? refuse('unknown-player', { detail: 'A remedy names somebody who is not playing' })
    : remedies;
}

export function remediesByPlayer(
  remedies: readonly Remedy[],
  players: readonly string[],
): RemedyRequest[] {
  // Only readonly marks differ between the stored shapes and the API's.
  return remedies.map((remedy) => {
    if (!('seat' in remedy)) return remedy;
    const { seat, ...rest } = remedy;
    return { ...rest, playerId: players[seat] };
  }) as RemedyRequest[];
}
