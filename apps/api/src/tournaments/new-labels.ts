import { refusalOfNewName } from '../people/index.js';
import type { Refusal } from '../platform/index.js';
import type { TournamentLabelsEntity } from './tournament.entity.js';

type Labels = Pick<TournamentLabelsEntity, 'name' | 'divisions'>;

/** Checks the names of a tournament and its divisions, except those that it has already. */
export function refusalOfLabels({ name, divisions }: Labels, stored?: Labels): Refusal | null {
  const refusals = [
    name === stored?.name ? null : refusalOfNewName(name, 'label', { field: 'name' }),
    ...divisions
      .filter((division) => !stored?.divisions.includes(division))
      .map((division) => refusalOfNewName(division, 'label', { field: 'division' })),
  ];
  return refusals.find(Boolean) ?? null;
}
