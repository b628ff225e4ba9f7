import { TURKISH } from '@istaka/rules';
import { ADDITIONS, REMOVALS } from './corrections.js';
import { isPlayableShape, toTileLetters } from './text.js';
import { derivedFormsOf, infinitivesOf } from './verb-forms.js';

export interface DefaultSources {
  /** `turkish_dictionary.txt` of nlptoolkit-dictionary: a root and its flags on each line. */
  readonly roots: string;
  /** `index.dic` of dictionary-tr: a hunspell stem on each line. */
  readonly stems: string;
}

interface Root {
  readonly root: string;
  readonly flags: readonly string[];
}

interface Stems {
  readonly lowerCase: ReadonlySet<string>;
  readonly capitalised: ReadonlySet<string>;
}

const PARTICLES = ['IS_CONJ', 'IS_POSTP', 'IS_INTERJ'];
// prettier-ignore
const PARTS_OF_SPEECH = [
  ...PARTICLES, 'CL_ISIM', 'IS_ADJ', 'IS_PUREADJ', 'IS_ADVERB', 'IS_ZM', 'IS_SAYI', 'IS_DET',
];
const PROPER_OR_ABBREVIATED = ['IS_OA', 'IS_KIS'];
const VOWEL = /[AEIİOÖUÜ]/;
const LETTER_NAMES = [...TURKISH.alphabet]
  .filter((letter) => !VOWEL.test(letter) && letter !== 'Ğ')
  .map((letter) => `${letter}E`);

/** The default list: what the two sources give, then the model-labelled corrections. */
export function buildDefaultWords(sources: DefaultSources): Set<string> {
  const words = deriveWords(sources);
  for (const word of ADDITIONS) words.add(word);
  for (const word of REMOVALS) words.delete(word);
  return words;
}

/** The headwords that the two sources give by rule alone. */
export function deriveWords(sources: DefaultSources): Set<string> {
  const roots = sources.roots.split('\n').map(readRoot);
  const verbs = roots.filter(({ flags }) => flags.includes('CL_FIIL'));
  const derived = verbs.flatMap(({ root, flags }) => derivedFormsOf(root, flags.includes('F_SD')));
  const stems = findStems(sources.stems, new Set([...roots.map(({ root }) => root), ...derived]));
  const words = [
    ...LETTER_NAMES,
    ...roots.filter((root) => isHeadword(root, stems)).map(({ root }) => root),
    ...verbs.flatMap(({ root }) => infinitivesOf(root)),
    ...derived.filter((form) => stems.lowerCase.has(form)),
  ];
  return new Set(words.filter(looksLikeWord));
}

function readRoot(line: string): Root {
  const flags = line.trim().split(' ');
  return { root: toTileLetters(flags.shift() ?? ''), flags };
}

function isHeadword({ root, flags }: Root, stems: Stems): boolean {
  const flagged = (wanted: readonly string[]): boolean => flags.some((f) => wanted.includes(f));
  if (!flagged(PARTS_OF_SPEECH)) return false;
  if (stems.lowerCase.has(root)) return true;
  // From here on only one source vouches for the root, so any doubt counts against it.
  if (flagged(PROPER_OR_ABBREVIATED)) return false;
  if (flagged(PARTICLES) && !/(.)\1/.test(root)) return true;
  return root.length >= 4 && !flags.includes('IS_BILEŞ') && !stems.capitalised.has(root);
}

function looksLikeWord(word: string): boolean {
  return isPlayableShape(word) && VOWEL.test(word) && !/(.)\1\1/.test(word);
}

/** The affix rules after the slash are never applied: inflected forms are not playable. */
function findStems(text: string, wanted: ReadonlySet<string>): Stems {
  const lowerCase = new Set<string>();
  const capitalised = new Set<string>();
  for (const stem of text.match(/^[^/\r\n]{2,15}(?=\/|$)/gm) ?? []) {
    const word = toTileLetters(stem);
    if (wanted.has(word)) (/\p{Lu}/u.test(stem) ? capitalised : lowerCase).add(word);
  }
  return { lowerCase, capitalised };
}
