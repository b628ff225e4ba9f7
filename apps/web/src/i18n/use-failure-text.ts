import { useTranslations } from 'next-intl';
import type { Failure } from '../api/failure.js';

/** Words a refusal of the API, or of the rules library, in the visitor's language. */
export function useFailureText(): (failure: Failure) => string {
  const t = useTranslations('problems');
  return ({ code, words = [], name = '' }) =>
    t(t.has(code) ? code : 'internal', { words: words.join(', '), name });
}
