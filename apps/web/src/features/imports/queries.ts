import type { ResultsImport } from '@istaka/contracts';
import { resource, type List, type Resource } from '../../api/resource.js';

export const IMPORTS_PAGE = '/admin/imports';

export const imports: List<ResultsImport> = resource('/results/imports');

export const importById = (id: string): Resource<ResultsImport> =>
  resource('/results/imports/{id}', { path: { id } });
