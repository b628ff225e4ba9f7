import type { GamesQuery } from '@istaka/contracts';
import { GAME_KINDS, GAME_STATUSES } from '@istaka/rules';
import { single, type SearchParams } from '../../page/props.js';

/** The filters in an address. What makes no sense is left out, not refused. */
export function filtersOf(params: SearchParams): Partial<GamesQuery> {
  const player = single(params.player);
  const rated = single(params.rated);
  return {
    player: player && /^[0-9a-f-]{36}$/.test(player) ? player : undefined,
    status: GAME_STATUSES.find((status) => status === single(params.status)),
    kind: GAME_KINDS.find((kind) => kind === single(params.kind)),
    rated: rated === 'true' || rated === 'false' ? rated === 'true' : undefined,
  };
}
