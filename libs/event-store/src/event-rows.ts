// The two forms of a row of `events`: one event as text, or one append packed.
import { hashedText, type ChainedEvent, type EventBody, type Receipt } from '@istaka/record';
import { hash as digest } from 'node:crypto';
import { pack, signedHashIn, unpack, type UnchainedEvent } from './packing.js';
import { defineTable, type RowChange } from './rows.js';

export interface SignedAppend {
  readonly events: readonly ChainedEvent[];
  readonly keyId: string;
  readonly signature: string;
}

export interface EventRow {
  readonly stream_id: string;
  readonly version: number;
  readonly key_id: string | null;
  readonly body: string | null;
  readonly hash: string | null;
  readonly sealed: string | null;
  readonly signature: string | null;
  readonly last_version?: number | null | undefined;
  readonly packed?: Buffer | null | undefined;
}

const TEXT_ROWS = defineTable<Omit<EventRow, 'last_version' | 'packed'>>('events', [
  'stream_id',
  'version',
  'body',
  'hash',
  'sealed',
  'key_id',
  'signature',
]);

const PACKED_ROWS = defineTable<{
  stream_id: string;
  version: number;
  last_version: number;
  key_id: string;
  packed: string;
}>('events', ['stream_id', 'version', 'last_version', 'key_id', 'packed']);

export function textRows({ events, keyId, signature }: SignedAppend): RowChange[] {
  return events.map((event) => {
    const isLast = event === events.at(-1);
    return TEXT_ROWS.row({
      stream_id: event.stream,
      version: event.version,
      body: hashedText(event),
      hash: event.hash,
      sealed: event.sealed ? JSON.stringify(event.sealed) : null,
      key_id: isLast ? keyId : null,
      signature: isLast ? signature : null,
    });
  });
}

export function packedRows(append: SignedAppend): RowChange[] {
  return append.events.slice(0, 1).map(({ stream, version }) =>
    PACKED_ROWS.row({
      stream_id: stream,
      version,
      last_version: version + append.events.length - 1,
      key_id: append.keyId,
      packed: `\\x${pack(append.events, append.signature).toString('hex')}`,
    }),
  );
}

function eventInText({ stream_id: stream, body, hash, sealed }: EventRow): ChainedEvent {
  if (body === null || hash === null) throw new Error(`${stream} has a row with no event`);
  const secret: unknown = sealed === null ? undefined : JSON.parse(sealed);
  return Object.assign(JSON.parse(body) as EventBody, { hash, sealed: secret });
}

/** For a reader who needs no hashes, and so need not wait for them. */
export function unchainedEventsOf(row: EventRow): UnchainedEvent[] {
  return row.packed ? unpack(row.packed, row.stream_id, row.version) : [eventInText(row)];
}

/**
 * `previous` is the hash of the event before the row's first. The last hash is the stored one, so
 * a changed event shows as a break in the chain.
 */
function eventsOf(row: EventRow, previous: string | null): ChainedEvent[] {
  const { packed } = row;
  if (!packed) return [eventInText(row)];
  return unchainedEventsOf(row).map((event, at, { length }) => {
    const { actor, commitment, data, schema, stream, time, type, version, sealed } = event;
    const body = { actor, commitment, data, previous, schema, stream, time, type, version };
    previous = at === length - 1 ? signedHashIn(packed).hash : digest('sha256', hashedText(body));
    return Object.assign(body, { hash: previous, sealed });
  });
}

/** Null for an event in the middle of an append. */
export function receiptOf(row: EventRow): Receipt | null {
  const { stream_id: stream, key_id: keyId } = row;
  const { hash, signature } = row.packed ? signedHashIn(row.packed) : row;
  if (hash === null || keyId === null || signature === null) return null;
  return { stream, version: row.last_version ?? row.version, hash, keyId, signature };
}

/** The events of rows that are in the order of their streams and versions. */
export function eventsIn(rows: readonly EventRow[]): ChainedEvent[] {
  const events: ChainedEvent[] = [];
  for (const row of rows) {
    const last = events.at(-1);
    events.push(...eventsOf(row, last?.stream === row.stream_id ? last.hash : null));
  }
  return events;
}
