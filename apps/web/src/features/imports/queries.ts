import type { ResultsImport } from '@istaka/contracts';
import type { List, Resource } from '../../api/resource.js';

export const IMPORTS_PAGE = '/admin/imports';

export const imports: List<ResultsImport> = { path: '/results/imports' };

export const importById = (id: string): Resource<ResultsImport> => ({
  path: `${imports.path}/${encodeURIComponent(id)}`,
});
