import type { FairPlay, FairPlayQuery, Game } from '@istaka/contracts';
import { withParams } from '../../api/address.js';
import { resource, type Resource } from '../../api/resource.js';
import { isReviewable } from '../review/index.js';

export type Scope = 'game' | 'tournament' | 'period';

/** With `game`, the page can also show that game alone, and its tournament. */
export function fairPlayPath(playerId: string, game?: Game): string {
  return withParams(`/players/${encodeURIComponent(playerId)}/fair-play`, {
    game: game && isReviewable(game) ? game.id : undefined,
    tournament: game?.origin?.kind === 'tournament' ? game.origin.id : undefined,
  });
}

/** The address keeps the game and the tournament, and `by` says which is on show. */
export function scopeOf(address: Readonly<Record<string, string | undefined>>): {
  scope: Scope;
  scopes: Scope[];
  query: FairPlayQuery;
} {
  const { game, tournament, from, to, by } = address;
  const scopes = (['game', 'tournament', 'period'] as const).filter(
    (each) => each === 'period' || address[each],
  );
  const scope = scopes.find((each) => each === by) ?? scopes[0] ?? 'period';
  const query = { game: { game }, tournament: { tournament }, period: { from, to } }[scope];
  return { scope, scopes, query };
}

export const fairPlayOf = (id: string, query: FairPlayQuery): Resource<FairPlay> =>
  resource('/players/{id}/fair-play', { path: { id }, query });
