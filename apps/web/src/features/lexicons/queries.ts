import type { LexiconVersion } from '@istaka/contracts';
import { resource, type List } from '../../api/resource.js';

export const lexicons: List<LexiconVersion> = resource('/lexicons');
