const VOWELS = 'AIOUEİÖÜ';
/** The close vowel that harmony asks for after each of `VOWELS`. */
const CLOSE_VOWELS = 'IIUUİİÜÜ';

function harmonyOf(root: string): { open: string; close: string } {
  const last = VOWELS.indexOf([...root].findLast((letter) => VOWELS.includes(letter)) ?? 'A');
  return { open: last < 4 ? 'A' : 'E', close: CLOSE_VOWELS.charAt(last) };
}

/** GELMEK and GELME for GEL: the two forms under which a dictionary lists any verb. */
export function infinitivesOf(root: string): string[] {
  const { open } = harmonyOf(root);
  return [`${root}M${open}K`, `${root}M${open}`];
}

/** GELİŞ, GELEBİLME(K) and GELİVERME(K), which a dictionary lists for some verbs only. */
export function derivedFormsOf(root: string, softens: boolean): string[] {
  const { open, close } = harmonyOf(root);
  const softened = softens ? root.replace(/T$/, 'D') : root;
  const stem = VOWELS.includes(root.slice(-1)) ? `${root}Y` : softened;
  return [
    `${stem}${close}Ş`,
    ...infinitivesOf(`${stem}${open}BİL`),
    ...infinitivesOf(`${stem}${close}VER`),
  ];
}
