import { useTranslations } from 'next-intl';
import type { Failure } from '../api/failure.js';

/** Words a refusal of the API, or of the rules library, in the visitor's language. */
export function useFailureText(): (failure: Failure) => string {
  const t = useTranslations('problems');
  const ui = useTranslations('ui');
  return ({ code, words = [], name = '', preview, reason }) => {
    if (preview) return ui('previewChanged');
    if (reason === 'needs-admin') return ui('merge.needsAdmin');
    if (reason === 'own-game') return ui('ownGame');
    return t(t.has(code) ? code : 'internal', { words: words.join(', '), name });
  };
}
