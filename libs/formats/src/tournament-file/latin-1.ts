import { decodeText } from '@istaka/lexicon';
import type { PlayerRow } from './player-rows.js';
import { problem, type FileProblem } from './problems.js';
import type { Source } from './text.js';

/** The only letters in which Windows-1254 and Latin-1 differ. */
const IN_LATIN_1: Record<string, string> = { Ğ: 'Ð', İ: 'Ý', Ş: 'Þ', ğ: 'ð', ı: 'ý', ş: 'þ' };
const DIFFERING = /[ĞİŞğış]/g;
const NOT_TURKISH = /[áéíóúæøå]/i;

/** The bytes cannot tell Þórður from Şórğur, so a name that looks so mixed gets a warning. */
export function latin1Doubts(rows: readonly PlayerRow[], source: Source): FileProblem[] {
  const mixed = rows.find(({ name }) => name.search(DIFFERING) >= 0 && NOT_TURKISH.test(name));
  // In UTF-8 and UTF-16, which leave no doubt, such letters take more than a byte.
  if (!mixed || typeof source === 'string' || decodeText(source).length < source.length) return [];
  const other = mixed.name.replace(DIFFERING, (letter) => IN_LATIN_1[letter] ?? letter);
  return [problem(mixed.line, 'perhaps-latin-1', { player: mixed.name, other })];
}
