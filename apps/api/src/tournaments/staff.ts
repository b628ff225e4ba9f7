import type { TournamentState } from '@istaka/tournament';
import { ArrayContains, type EntityManager } from 'typeorm';
import type { TournamentStaff } from '../people/index.js';
import { givenOnly } from '../platform/index.js';
import { TournamentEntity } from './tournament.entity.js';

export function staffOf({ director, staff }: TournamentState): TournamentStaff {
  return { director, ...staff };
}

export async function staffListsNaming(
  manager: EntityManager,
  playerId: string,
  id?: string,
): Promise<Map<string, TournamentStaff>> {
  const [named, only] = [ArrayContains([playerId]), givenOnly({ id })];
  const tournaments = await manager.find(TournamentEntity, {
    select: { id: true, desk: true, referees: true },
    where: [
      { ...only, desk: named },
      { ...only, referees: named },
    ],
  });
  return new Map(
    tournaments.map(({ id, desk: [director, ...assistants], referees }) => [
      id,
      { director, assistants, referees },
    ]),
  );
}
