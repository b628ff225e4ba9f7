import { isDeepStrictEqual } from 'node:util';
import { refusalOfNewName } from '../people/index.js';
import { refuse, type Refusal } from '../platform/index.js';
import { repeatedDivision } from './division-names.js';
import type { TournamentLabelsEntity } from './tournament.entity.js';

type Labels = Pick<TournamentLabelsEntity, 'name' | 'divisions'>;

/** Checks the names of a tournament and its divisions, except those that it has already. */
export function refusalOfLabels({ name, divisions }: Labels, stored?: Labels): Refusal | null {
  // 0.1.0 let two divisions have one name, and such a list can still be saved as it is.
  const twice = isDeepStrictEqual(divisions, stored?.divisions)
    ? undefined
    : repeatedDivision(divisions);
  if (twice !== undefined) return refuse('division-twice', { name: twice });
  const refusals = [
    name === stored?.name ? null : refusalOfNewName(name, 'label', { field: 'name' }),
    ...divisions
      .filter((division) => !stored?.divisions.includes(division))
      .map((division) => refusalOfNewName(division, 'label', { field: 'division' })),
  ];
  return refusals.find(Boolean) ?? null;
}
