import { nameFault, type NameKind } from '@istaka/lexicon';
import { refuse, unreadableRows, type Refusal } from '../../platform/index.js';

/** A field of the request, or a column and a line of a file. */
interface Place {
  readonly field: string;
  readonly line?: number | undefined;
}

/** For a name that is about to be stored for the first time. */
export function refusalOfNewName(name: string, kind: NameKind, place: Place): Refusal | null {
  const fault = nameFault(name, kind);
  if (!fault) return null;
  const { field, line } = place;
  // It shows where the unseen characters are, and keeps them from reordering the message.
  const value = name.slice(0, 40).replace(/\p{Default_Ignorable_Code_Point}/gu, '\ufffd');
  const message = `"${value}" is not a possible ${field}. ${fault}`;
  return line === undefined
    ? refuse('malformed', { detail: message, fields: [{ path: field, message: fault }] })
    : unreadableRows([{ line, code: 'wrong-value', message, facts: { column: field, value } }]);
}
