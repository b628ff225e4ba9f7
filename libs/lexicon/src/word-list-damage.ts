import type { Entry } from './word-list-entry.js';
import { failure, type WordListFailure } from './word-list-failure.js';

/** Fewer suspect words than this may be a coincidence in a short list. */
const ENOUGH_EVIDENCE = 3;

/** Finds a list that another program has spoiled, whose surviving words would be wrong or too few. */
export function findDamage(entries: Iterable<Entry>): WordListFailure | null {
  const matching = (pattern: RegExp, most = Infinity): Entry[] => {
    const found: Entry[] = [];
    for (const each of entries) {
      if (!each.leftOut && pattern.test(each.entry) && found.push(each) >= most) break;
    }
    return found;
  };
  const has = (pattern: RegExp): boolean => matching(pattern, 1).length > 0;

  // UTF-8 read as a Windows code page, Windows-1254 read as 1252, or bytes replaced outright.
  const garbled = matching(/[ÃÄÅ][^\p{ASCII}]|[ýþðÝÞÐ\uFFFD]/u);
  if (garbled[0] && garbled.length > matching(/[ğışĞİŞ]/, garbled.length).length) {
    const { entry, line } = garbled[0];
    const cause = 'the file was once saved in the wrong character set';
    return failure('garbled-letters', line, `Turkish letters are garbled in "${entry}": ${cause}.`);
  }

  // By vowel harmony, I hardly ever shares a word with front vowels alone.
  const undotted = has(/[İiı]|I\u0307/) ? [] : matching(/^(?=.*I)(?=.*[EÖÜ])[^AOU\p{Ll}]+$/u);
  if (undotted[0] && undotted.length >= ENOUGH_EVIDENCE && has(/[ÇĞÖŞÜ]|[CGOSU]\p{M}/u)) {
    return wrongCasing(undotted[0], 'has no İ: it was upper-cased');
  }

  // English lower-casing leaves a second dot on every İ, and turns every I into i.
  const dotted = has(/[ıIİ]/) || !has(/i\u0307/) ? [] : matching(/^(?!.*[eöü]).*i(?!\p{M})/u);
  if (dotted[0] && dotted.length >= ENOUGH_EVIDENCE) {
    return wrongCasing(dotted[0], 'has no ı: it was lower-cased');
  }

  // A program that knows only a to z skips the other letters, and merges i and I all the same.
  const halfCased = matching(/[çğıöşü][A-Z]|[a-z][ÇĞİÖŞÜ]/, 1000);
  const halfUpper = halfCased.filter(({ entry }) => !/[a-z]/.test(entry));
  if (halfUpper[0] && halfUpper.length >= ENOUGH_EVIDENCE && !has(/i/)) {
    return wrongCasing(halfUpper[0], 'has I for i: it was upper-cased');
  }
  const halfLower = halfCased.filter(({ entry }) => !/[A-Z]/.test(entry));
  if (halfLower[0] && halfLower.length >= ENOUGH_EVIDENCE && !has(/I/)) {
    return wrongCasing(halfLower[0], 'has i for I: it was lower-cased');
  }
  return null;
}

function wrongCasing({ entry, line }: Entry, cause: string): WordListFailure {
  const message = `The list ${cause} by English rules, as in "${entry}". Use the original list.`;
  return failure('wrong-casing', line, message);
}
