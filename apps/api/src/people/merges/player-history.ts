import type { MergedPlayer } from '@istaka/contracts';
import type { EntityManager } from 'typeorm';
import type { Features } from '../../platform/index.js';
import { idsOfPerson } from '../players/aliases.js';
import { personView } from '../players/masks.js';
import { profileOf } from '../players/profiles.js';
import type { SharedPlayer } from '../players/shared-player.view.js';
import { RESULTS_HELD, TOURNAMENTS_ENTERED } from '../ports.js';

export interface PlayerHistory {
  readonly ids: string[];
  readonly games: number;
  readonly outsideTournaments: boolean;
  readonly tournaments: string[];
}

export async function historyOf(
  manager: EntityManager,
  features: Features,
  playerId: string,
): Promise<PlayerHistory> {
  const ids = await idsOfPerson(manager, playerId);
  return {
    ids,
    ...(await features.adapterOf(RESULTS_HELD)(manager, ids)),
    tournaments: await features.adapterOf(TOURNAMENTS_ENTERED)(manager, ids),
  };
}

/** For an official who must judge whether two players are one person. */
export function summaryOf(player: SharedPlayer, history: PlayerHistory): MergedPlayer {
  const { games, tournaments } = history;
  return { ...personView(profileOf(player), 'officials'), games, tournaments: tournaments.length };
}
