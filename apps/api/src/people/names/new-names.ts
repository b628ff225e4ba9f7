import { SimilarNames, nameFault, type NameKind } from '@istaka/lexicon';
import { refuse, unreadableRows, type Refusal } from '../../platform/index.js';

/** A field of the request, or a column and a line of a file. */
interface Place {
  readonly field: string;
  readonly line?: number | undefined;
}

const RESERVED = new SimilarNames<string>();
RESERVED.add('Istaka Bot', 'the bot');

/** A digit or a slip does not make another name: "Istaka B0t", "lstaka Bot 2". */
function isReserved(name: string): boolean {
  return RESERVED.like(name.replace(/\p{N}/gu, '')).length > 0;
}

/** For a name that is about to be stored for the first time. */
export function refusalOfNewName(name: string, kind: NameKind, place: Place): Refusal | null {
  const { field, line } = place;
  const reserved = kind === 'person' && isReserved(name);
  if (reserved && line === undefined) return refuse('name-reserved', { name });
  const fault = reserved ? "It is the bot's name" : nameFault(name, kind);
  if (!fault) return null;
  // It shows where the unseen characters are, and keeps them from reordering the message.
  const value = name.slice(0, 40).replace(/\p{Default_Ignorable_Code_Point}/gu, '\ufffd');
  const message = `"${value}" is not a possible ${field}. ${fault}`;
  return line === undefined
    ? refuse('malformed', { detail: message, fields: [{ path: field, message: fault }] })
    : unreadableRows([{ line, code: 'wrong-value', message, facts: { column: field, value } }]);
}
