import type { PrizePlan, PrizeReport } from '@istaka/contracts';
import { resource, type Resource } from '../../api/resource.js';

export const prizesOf = (id: string): Resource<PrizeReport> =>
  resource('/tournaments/{id}/prizes', { path: { id } });

export const prizePlanOf = (id: string): Resource<PrizePlan> =>
  resource('/tournaments/{id}/prize-plan', { path: { id } });
