import type { TileSet } from '@istaka/rules';

const TWINS = ['CÇ', 'GĞ', 'İI', 'OÖ', 'SŞ', 'UÜ'];

/** The tile letter of a key, by the tile set's own casing: in Turkish, i is İ and ı is I. */
export function letterOfKey(key: string, { alphabet, lowerCase }: TileSet): string | null {
  if (key.length !== 1) return null;
  if (alphabet.includes(key)) return key;
  // An English game may be typed on a Turkish keyboard.
  return alphabet[lowerCase.indexOf(key)] ?? ('ıİ'.includes(key) ? 'I' : null);
}

/** The letter that differs only by its mark, which a foreign keyboard has no key for. */
export function twinOf(letter: string, tileSet: TileSet): string | null {
  const twin = TWINS.find((pair) => pair.includes(letter))?.replace(letter, '');
  return twin && tileSet.alphabet.includes(twin) ? twin : null;
}
