import type { Notice } from '@istaka/contracts';
import type { Projection } from '@istaka/event-store';
import { entryOf, type TournamentEvent, type TournamentState } from '@istaka/tournament';
import { Any, type EntityManager } from 'typeorm';
import { eraseNotes, readNoteTexts } from '../../games/index.js';
import { upsertsInto } from '../../platform/index.js';
import { TOURNAMENT } from '../tournament.aggregate.js';
import { TournamentLabelsEntity } from '../tournament.entity.js';
import { SanctionEntity } from './sanction.entity.js';

const SANCTIONS = upsertsInto(SanctionEntity);

/** The last two can change whose entry it is. */
const NEWS: readonly TournamentEvent['type'][] = [
  'EntrantDisqualified',
  'DisqualificationUndone',
  'EntrantsChanged',
  'EntrantRemoved',
];

export const SANCTIONS_PROJECTION: Projection<TournamentState, TournamentEvent> = {
  name: 'sanctions',
  version: 1,
  aggregate: TOURNAMENT,
  readModels: [{ table: SANCTIONS, streamColumn: 'tournament_id' }],
  project(tournamentId, state, events) {
    if (!state.sanctions || !events.some(({ type }) => NEWS.includes(type))) return [];
    return state.sanctions.map(({ entrant, terms, reasonHash, time }, position) =>
      SANCTIONS.row({
        ...{ tournamentId, position, reasonHash, time },
        playerId: entryOf(state, entrant)?.playerId ?? null,
        disqualifies: terms !== null,
      }),
    );
  },
};

/** The newest first. `ids` are those of one person. */
export async function sanctionsOfPerson(
  manager: EntityManager,
  ids: readonly string[],
  limit: number,
): Promise<{ disqualifies: boolean; time: Date; tournament: Notice['tournament'] }[]> {
  const found = await manager.find(SanctionEntity, {
    where: { playerId: Any(ids) },
    order: { time: 'DESC', position: 'DESC' },
    take: limit,
  });
  if (found.length === 0) return [];
  const reasons = await readNoteTexts(manager, reasonHashesOf(found));
  const labels = await manager.findBy(TournamentLabelsEntity, {
    id: Any(found.map(({ tournamentId }) => tournamentId)),
  });
  return found.map(({ tournamentId: id, disqualifies, reasonHash, time }) => {
    const name = labels.find((label) => label.id === id)?.name ?? '';
    return {
      disqualifies,
      time,
      tournament: { id, name, reason: reasons.get(reasonHash ?? '') ?? null },
    };
  });
}

export function reasonHashesOf(sanctions: readonly { reasonHash: string | null }[]): string[] {
  return sanctions.flatMap(({ reasonHash }) => reasonHash ?? []);
}

/** The disqualification of an erased person stands, without what was written about them. */
export async function eraseReasonsOfSanctions(
  manager: EntityManager,
  ids: readonly string[],
): Promise<void> {
  const found = await manager.findBy(SanctionEntity, { playerId: Any(ids) });
  await eraseNotes(manager, reasonHashesOf(found));
}
