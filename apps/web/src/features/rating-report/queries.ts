import type { RatingReport } from '@istaka/contracts';
import { resource, type Resource } from '../../api/resource.js';

export const ratingReportOf = (id: string, inPool: boolean): Resource<RatingReport> =>
  resource('/tournaments/{id}/rating-report', { path: { id }, query: { inPool } });
