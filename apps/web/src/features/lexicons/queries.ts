import type { LexiconVersion } from '@istaka/contracts';
import type { List } from '../../api/resource.js';

export const lexicons: List<LexiconVersion> = { path: '/lexicons' };
