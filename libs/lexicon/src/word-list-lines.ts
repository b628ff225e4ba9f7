// A list with one entry a line: bare, numbered, or as hunspell and Zemberek write it.
import { COMMENT, holdsForMost, sampleOf, type Entry } from './word-list-entry.js';
import { breaksIn } from './word-list-failure.js';

export type LineStyle = 'plain' | 'hunspell' | 'zemberek' | 'numbered';

const COUNT = /^\d+$/;
/** `gelmek/12,45`. Nothing else looks like it, so it is read in any list. */
const NUMERIC_FLAGS = /^([^\s/]+)\/\d[\d,]*(?:\s+\w\w:.*)?$/;
/** `gelmek/AB po:verb`. Outside a hunspell file, `ve/veya` would pass for it. */
const ANY_FLAGS = /^([^\s/]+)(?:\/\S*(?:\s+\w\w:.*)?|\s+\w\w:.*)$/;
/** `gelmek [A:Aorist_I]` */
const ATTRIBUTES = /^([^[]+)\[\s*[A-Z][A-Za-z]*\s*:[^\]]*\]$/;
const NAME_ATTRIBUTE = /[[;]\s*P\s*:[\w\s,]*\b(Prop|Abbrv)\b/;
const NUMBER_BEFORE = /^\d+(?:[.)]\s*|\s+)(\p{L}.*)$/u;
const NUMBER_AFTER = /^(.*[\p{L}\p{M}])\s+\d[\d.,]*$/u;
/** Most lines have none of these, and need no closer look. */
const SIGN = /[\t/[#:\d]/;

function* linesOf(text: string): Generator<Entry> {
  let [line, counted] = [1, 0];
  for (const { 0: entry, index } of text.matchAll(/\S[^\r\n]*/g)) {
    line += breaksIn(text, counted, index);
    counted = index + entry.length;
    yield { entry: entry.trimEnd(), line };
  }
}

export function findLineStyle(text: string): LineStyle {
  const sample = sampleOf(linesOf(text), ({ entry }) => !COMMENT.test(entry));
  const lines = sample.map(({ entry }) => entry);
  const flagged = (line: string): boolean => ANY_FLAGS.test(line);
  // A hunspell file opens with the number of its entries.
  if (COUNT.test(lines[0] ?? '') ? lines.some(flagged) : holdsForMost(lines, flagged)) {
    return 'hunspell';
  }
  if (holdsForMost(lines, (line) => ATTRIBUTES.test(line))) return 'zemberek';
  const numbered = (line: string): boolean => NUMBER_BEFORE.test(line) || NUMBER_AFTER.test(line);
  return holdsForMost(lines, numbered) ? 'numbered' : 'plain';
}

export function* lineEntries(text: string, style: LineStyle): Generator<Entry> {
  for (const whole of linesOf(text)) yield SIGN.test(whole.entry) ? readLine(whole, style) : whole;
}

function readLine({ entry: text, line }: Entry, style: LineStyle): Entry {
  if (COMMENT.test(text) || COUNT.test(text)) return { entry: text, line, leftOut: 'not-an-entry' };

  const lemma = ATTRIBUTES.exec(text)?.[1]?.trimEnd();
  if (lemma && NAME_ATTRIBUTE.test(text)) return { entry: lemma, line, leftOut: 'marked-as-name' };
  if (lemma) return { entry: lemma, line, annotation: 'attributes' };

  const [cell = ''] = text.split('\t', 1);
  const first = cell.trimEnd();
  const stem = (style === 'hunspell' ? ANY_FLAGS : NUMERIC_FLAGS).exec(first)?.[1];
  if (stem) return { entry: stem, line, annotation: 'affix-flags' };

  const word = style === 'numbered' && (NUMBER_BEFORE.exec(text) ?? NUMBER_AFTER.exec(text))?.[1];
  if (word) return { entry: word, line, annotation: 'number' };
  return first === text
    ? { entry: text, line }
    : { entry: first, line, annotation: 'other-columns' };
}
