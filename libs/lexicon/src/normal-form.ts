const LONGEST_RUN = 200;
const JOINER = '\u034f';
/** The two half-width marks are letters that decompose to marks. */
const MARKS = /[\p{M}\uff9e\uff9f]+/gu;
const PIECES = new RegExp(`[^${JOINER}]{${LONGEST_RUN}}(?=[^${JOINER}])`, 'gu');

/**
 * `normalize` for text from outside. It sorts a run of combining marks in quadratic time, so a run
 * that no language has is first broken up with joiners, as Unicode's stream-safe format does.
 */
export function normalForm(text: string, form: 'NFC' | 'NFD' | 'NFKD' = 'NFC'): string {
  if (text.length <= LONGEST_RUN) return text.normalize(form);
  return text.replace(MARKS, (run) => run.replace(PIECES, `$&${JOINER}`)).normalize(form);
}
