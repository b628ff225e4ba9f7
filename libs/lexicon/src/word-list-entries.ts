import { columnEntries, findColumns } from './word-list-columns.js';
import type { Entry } from './word-list-entry.js';
import { failure, lineAt, type WordListFailure } from './word-list-failure.js';
import { jsonEntries } from './word-list-json.js';
import { findLineStyle, lineEntries } from './word-list-lines.js';

/** Every process that judges by a list holds all of it, so its entries are limited, and not only its bytes. */
const MOST_ENTRIES = 2_000_000;
/** JSON is parsed whole, which takes several times the memory. */
const MOST_ITEMS = 500_000;

const JSON_OPENING = /^\s*(\{|\[\s*([[{"\]]|$))/;

/** The last is how a phone's browser saves a page. */
const WEB_PAGE_OPENING = /^\s*(<(!doctype|html|head|body|meta|pre)\b|From: <Saved by)/i;

/** The entries of a list in any of its forms. Text is read anew for each pass, to save memory. */
export function entriesOf(text: string): Iterable<Entry> | WordListFailure {
  if (text.includes('\0')) {
    const message = 'This is not a text file. Save the list as UTF-8 text, one word a line.';
    return failure('not-text', lineAt(text, text.indexOf('\0')), message);
  }
  if (WEB_PAGE_OPENING.test(text)) {
    const message = 'This is a web page. Save the list itself, as JSON or as plain text.';
    return failure('web-page', 1, message);
  }
  const isJson = JSON_OPENING.test(text);
  const excess = isJson ? excessOfItems(text) : positionOf(/\S[^\r\n]*/g, text, MOST_ENTRIES + 1);
  if (excess !== null) {
    const message = `A list has at most ${MOST_ENTRIES} entries, or ${MOST_ITEMS} as JSON.`;
    return failure('too-many-words', lineAt(text, excess - 1), message);
  }
  const content = text.replace(/^\uFEFF/, '');
  return isJson ? jsonEntries(content) : textEntries(content);
}

function textEntries(text: string): Iterable<Entry> | WordListFailure {
  const style = findLineStyle(text);
  // A dictionary's flags and attributes hold commas and semicolons of their own.
  const columns = style === 'hunspell' || style === 'zemberek' ? null : findColumns(text);
  if (!columns) return { [Symbol.iterator]: () => lineEntries(text, style) };
  return 'ok' in columns ? columns : { [Symbol.iterator]: () => columnEntries(text, columns) };
}

function excessOfItems(json: string): number | null {
  const ofWords = /^\s*\[\s*"/.test(json) ? positionOf(/[[,]\s*"/g, json, MOST_ITEMS + 1) : null;
  return ofWords ?? positionOf(/[[{]/g, json, MOST_ITEMS + 2);
}

/** Where the match of this number ends, if there are that many. It keeps none of them. */
function positionOf(pattern: RegExp, text: string, number: number): number | null {
  for (let seen = 0; seen < number; seen++) if (!pattern.test(text)) return null;
  return pattern.lastIndex;
}
