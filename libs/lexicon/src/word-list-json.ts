import { failure, lineAt, type WordListFailure } from './word-list-failure.js';
import { WORD_HEADINGS, type Entry } from './word-list-entry.js';

const EXPECTED = 'Expected a JSON array of words, or TDK’s index such as [{"madde":"adet"}].';

/** The trimmed, non-empty entries of an array of words, or of objects that each hold one. */
export function jsonEntries(text: string): Entry[] | WordListFailure {
  let items: unknown;
  try {
    items = JSON.parse(text);
  } catch (error) {
    const cause = String(error);
    const line = lineAt(text, positionOfFault(text, cause));
    return failure('bad-json', line, `The JSON is broken (${cause.replace(/\s+/g, ' ')}).`);
  }
  if (!Array.isArray(items)) return failure('not-an-index', 1, EXPECTED);

  const field = wordFieldOf(items[0]);
  const lines = linesOfItems(text);
  const entries: Entry[] = [];
  for (const [at, item] of items.entries()) {
    const line = lines[at] ?? 1;
    const word: unknown = field === null ? item : isObject(item) && item[field];
    if (typeof word !== 'string') {
      const fault = field === null ? 'is not text' : `has no "${field}" text`;
      return failure('not-an-index', line, `Item ${at + 1} ${fault}. ${EXPECTED}`);
    }
    const entry = word.trim();
    if (entry !== '') entries.push({ entry, line });
  }
  return entries;
}

function isObject(item: unknown): item is Record<string, unknown> {
  return item !== null && typeof item === 'object';
}

/** The first item sets the shape of all. Null where the items are the words themselves. */
function wordFieldOf(first: unknown): string | null {
  if (!isObject(first)) return null;
  return WORD_HEADINGS.find((heading) => heading in first) ?? 'madde';
}

/** V8 gives a position, or quotes the text from ten characters before the fault, or neither. */
function positionOfFault(json: string, cause: string): number {
  const position = /at position (\d+)/.exec(cause)?.[1];
  if (position !== undefined) return Number(position);
  const quoted = /, \.{3}"(.*)"(?:\.{3})? is not valid/s.exec(cause)?.[1];
  if (quoted !== undefined) return json.indexOf(quoted) + 10;
  return cause.includes('end of') ? json.length : 0;
}

/** The line on which each item of a valid JSON array starts. */
function linesOfItems(json: string): number[] {
  const lines: number[] = [];
  let line = 1;
  let depth = 0;
  let previous = '';
  for (const [token] of json.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|\r\n?|\n|\S/g)) {
    if (/^[\r\n]/.test(token)) {
      line++;
      continue;
    }
    if (depth === 1 && (previous === '[' || previous === ',')) lines.push(line);
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    previous = token;
  }
  return lines;
}
