export interface Entry {
  readonly entry: string;
  /** Counted from 1. */
  readonly line: number;
}

export type WordListFailureCode =
  | 'not-text'
  | 'bad-json'
  | 'not-an-index'
  | 'garbled-letters'
  | 'wrong-casing'
  | 'no-words'
  | 'too-many-words';

export interface WordListFailure {
  readonly ok: false;
  readonly code: WordListFailureCode;
  readonly line: number;
  readonly message: string;
}

export function failure(code: WordListFailureCode, line: number, message: string): WordListFailure {
  return { ok: false, code, line, message };
}

/** Every process that judges by a list holds all of it, so its entries are limited, and not only its bytes. */
const MOST_ENTRIES = 2_000_000;
/** JSON is parsed whole, which takes several times the memory. */
const MOST_ITEMS = 500_000;

const JSON_OPENING = /^\s*(\{|\[\s*([[{"\]]|$))/;

/** The trimmed, non-empty entries of a plain list or of TDK's JSON index. */
export function entriesOf(text: string): Iterable<Entry> | WordListFailure {
  if (text.includes('\0')) {
    const message = 'This is not a text file. Save the list as UTF-8 text, one word a line.';
    return failure('not-text', lineAt(text, text.indexOf('\0')), message);
  }
  const isIndex = JSON_OPENING.test(text);
  const excess = isIndex
    ? positionOf(/[[{]/g, text, MOST_ITEMS + 2)
    : positionOf(/\S[^\r\n]*/g, text, MOST_ENTRIES + 1);
  if (excess !== null) {
    const message = `A list has at most ${MOST_ENTRIES} entries, or ${MOST_ITEMS} as JSON.`;
    return failure('too-many-words', lineAt(text, excess - 1), message);
  }
  if (isIndex) return indexEntries(text.replace(/^\uFEFF/, ''));
  return { [Symbol.iterator]: () => plainEntries(text) };
}

/** Where the match of this number ends, if there are that many. It keeps none of them. */
function positionOf(pattern: RegExp, text: string, number: number): number | null {
  for (let seen = 0; seen < number; seen++) if (!pattern.test(text)) return null;
  return pattern.lastIndex;
}

/** Read anew for each pass, since the entries take many times the memory of their text. */
function* plainEntries(text: string): Generator<Entry> {
  let [line, counted] = [1, 0];
  for (const { 0: entry, index } of text.matchAll(/\S[^\r\n]*/g)) {
    line += breaksIn(text, counted, index);
    counted = index + entry.length;
    yield { entry: entry.trimEnd(), line };
  }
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
    const entry = item.madde.trim();
    if (entry !== '') entries.push({ entry, line });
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
  return 1 + breaksIn(text, 0, Math.min(position, text.length));
}

function breaksIn(text: string, from: number, to: number): number {
  let breaks = 0;
  for (let at = from; at < to; at++) {
    if (text[at] === '\r' || (text[at] === '\n' && text[at - 1] !== '\r')) breaks++;
  }
  return breaks;
}
