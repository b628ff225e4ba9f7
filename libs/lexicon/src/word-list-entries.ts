export interface Entry {
  readonly entry: string;
  /** Counted from 1. */
  readonly line: number;
}

export type WordListFailureCode =
  'not-text' | 'bad-json' | 'not-an-index' | 'garbled-letters' | 'wrong-casing' | 'no-words';

export interface WordListFailure {
  readonly ok: false;
  readonly code: WordListFailureCode;
  readonly line: number;
  readonly message: string;
}

export function failure(code: WordListFailureCode, line: number, message: string): WordListFailure {
  return { ok: false, code, line, message };
}

const LINE_BREAK = /\r\n?|\n/;
const JSON_OPENING = /^\s*(\{|\[\s*([[{"\]]|$))/;

/** The trimmed, non-empty entries of a plain list or of TDK's JSON index. */
export function entriesOf(text: string): Entry[] | WordListFailure {
  if (text.includes('\0')) {
    const message = 'This is not a text file. Save the list as UTF-8 text, one word a line.';
    return failure('not-text', lineAt(text, text.indexOf('\0')), message);
  }
  const entries = JSON_OPENING.test(text)
    ? indexEntries(text.replace(/^\uFEFF/, ''))
    : text.split(LINE_BREAK).map((entry, at) => ({ entry: entry.trim(), line: at + 1 }));
  return Array.isArray(entries) ? entries.filter(({ entry }) => entry !== '') : entries;
}

function indexEntries(text: string): Entry[] | WordListFailure {
  let items: unknown;
  try {
    items = JSON.parse(text);
  } catch (error) {
    const cause = String(error);
    const line = lineAt(text, positionOfFault(text, cause));
    return failure('bad-json', line, `The JSON is broken (${cause.replace(/\s+/g, ' ')}).`);
  }
  const expected = 'Expected TDK’s index, a JSON array such as [{"madde":"adet"}].';
  if (!Array.isArray(items)) return failure('not-an-index', 1, expected);

  const lines = linesOfItems(text);
  const entries: Entry[] = [];
  for (const [at, item] of items.entries()) {
    const line = lines[at] ?? 1;
    if (!isIndexItem(item)) {
      return failure('not-an-index', line, `Item ${at + 1} has no "madde" text. ${expected}`);
    }
    entries.push({ entry: item.madde.trim(), line });
  }
  return entries;
}

/** V8 gives a position, or quotes the text from ten characters before the fault, or neither. */
function positionOfFault(json: string, cause: string): number {
  const position = /at position (\d+)/.exec(cause)?.[1];
  if (position !== undefined) return Number(position);
  const quoted = /, \.{3}"(.*)"(?:\.{3})? is not valid/s.exec(cause)?.[1];
  if (quoted !== undefined) return json.indexOf(quoted) + 10;
  return cause.includes('end of') ? json.length : 0;
}

function isIndexItem(item: unknown): item is { madde: string } {
  return item !== null && typeof item === 'object' && 'madde' in item
    ? typeof item.madde === 'string'
    : false;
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

function lineAt(text: string, position: number): number {
  return text.slice(0, position).split(LINE_BREAK).length;
}
