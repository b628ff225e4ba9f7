import type { TwoLetterWords } from '@istaka/contracts';
import { resource, type Resource } from '../../api/resource.js';

export const twoLetterWords: Resource<TwoLetterWords> = resource('/lexicons/two-letter-words');
