import { EPOCH_1900 } from '../sheets/grid.js';
import { readingsOfDate } from '../sheets/dates.js';
import { tidy } from '../tidy.js';

export interface DivisionLine {
  readonly line: number;
  readonly name: string;
  readonly path: string;
}

/** What is read of a `config.tsh`. Its values are Perl, of which only plain ones are understood. */
export interface TshConfig {
  readonly divisions: DivisionLine[];
  readonly settings: Map<string, { readonly line: number; readonly value: string }>;
}

const LONGEST_LINE = 500;

export function readConfig(text: string): TshConfig {
  const config: TshConfig = { divisions: [], settings: new Map() };
  text.split('\n').forEach((row, at) => {
    const [line, words] = [at + 1, tidy(row.slice(0, LONGEST_LINE))];
    const [, name, path] = /^division (\S+) (.+)/i.exec(words) ?? [];
    if (name && path) config.divisions.push({ line, name, path });
    const [, key, value] = /^config (\w+) ?= ?(.+)/i.exec(words) ?? [];
    if (key && value) config.settings.set(key, { line, value: plainValue(value) });
  });
  return config;
}

function plainValue(perl: string): string {
  const quoted = /^(["'])((?:\\.|(?!\1)[^\\])*)\1/.exec(perl)?.[2];
  if (quoted === undefined) return perl.replace(/ ?[;#].*/, '');
  return withLettersRestored(quoted).replace(/\\(.)/g, '$1');
}

/** Perl writes a letter that the file's character set lacks as `\x{015f}`. */
export function withLettersRestored(text: string): string {
  return text.replace(/\\x\{([\da-f]{2,4})\}/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

/** `event_date` is free text. Of "March 7-8, 2026" it is the last day, as in tsh's own `.TOU`. */
export function lastDayOf(text: string): string | undefined {
  const plain = text.replace(/(?<=\d)(st|nd|rd|th)\b/gi, '');
  const last = (pattern: RegExp): string | undefined => plain.match(pattern)?.at(-1);
  const whole = last(/\d{4}-\d\d?-\d\d?|\d\d?[./]\d\d?[./]\d{4}/g);
  const [day, year] = [last(/(?<!\d)\d\d?(?!\d)/g), last(/\d{4}/g)];
  // Any of its words may be the month.
  const spelled = (plain.match(/\p{L}{3,}/gu) ?? []).map((word) => `${day} ${word} ${year}`);
  const readings = (whole ? [whole] : spelled).map((date) => readingsOfDate(date, EPOCH_1900));
  return readings.findLast(({ length }) => length === 1)?.[0];
}
