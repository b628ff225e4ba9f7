import type { ListedSeason, Season } from '@istaka/contracts';
import { resource, type List, type Resource } from '../../api/resource.js';

export const seasonPath = (id: string): string => `/seasons/${encodeURIComponent(id)}`;

export const seasons: List<ListedSeason> = resource('/seasons');

export const seasonById = (id: string): Resource<Season> =>
  resource('/seasons/{id}', { path: { id } });
