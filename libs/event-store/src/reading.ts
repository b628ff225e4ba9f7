import type { ChainedEvent, EventBody, Receipt } from '@istaka/record';
import type { Aggregate, DomainEvent, Stamped, StreamIdentity } from './aggregate.js';
import type { Queryable } from './rows.js';

export interface StoredStream<Event> extends StreamIdentity {
  /** As they were hashed. */
  readonly chain: readonly ChainedEvent[];
  /** In today's schema. */
  readonly events: readonly Stamped<Event>[];
  readonly receipt: Receipt;
}

interface EventRow {
  stream_id: string;
  secret: string | null;
  body: string;
  hash: string;
  sealed: string | null;
  key_id: string;
  signature: string;
}

const EVENT_ROWS = `SELECT stream_id, secret, body, hash, sealed, key_id, signature
  FROM streams JOIN events ON stream_id = id`;

/** Reads whole streams, in the order of their ids. Those that do not exist are left out. */
export async function readStreams<State, Event extends DomainEvent>(
  database: Queryable,
  aggregate: Aggregate<State, Event>,
  ids: readonly string[],
): Promise<StoredStream<Event>[]> {
  const { rows } = await database.query<EventRow>(
    `${EVENT_ROWS} WHERE id = ANY($1) AND stream_id = ANY($1) AND kind = $2
     ORDER BY stream_id, events.version`,
    [ids, aggregate.kind],
  );
  return streamsIn(rows, aggregate);
}

/** The end of a stream, from the event with this version on. Null if it has no such event. */
export async function readStreamFrom<State, Event extends DomainEvent>(
  database: Queryable,
  aggregate: Aggregate<State, Event>,
  id: string,
  version: number,
): Promise<StoredStream<Event> | null> {
  const { rows } = await database.query<EventRow>(
    `${EVENT_ROWS} WHERE id = $1 AND kind = $2 AND events.version >= $3 ORDER BY events.version`,
    [id, aggregate.kind, version],
  );
  return streamsIn(rows, aggregate, version - 1)[0] ?? null;
}

function streamsIn<State, Event extends DomainEvent>(
  rows: readonly EventRow[],
  aggregate: Aggregate<State, Event>,
  skipped = 0,
): StoredStream<Event>[] {
  const streams: StoredStream<Event>[] = [];
  let chain: ChainedEvent[] = [];
  rows.forEach((row, at) => {
    const { stream_id: id, secret, hash, key_id: keyId, signature } = row;
    const sealed: unknown = row.sealed === null ? undefined : JSON.parse(row.sealed);
    chain.push(Object.assign(JSON.parse(row.body) as EventBody, { hash, sealed }));
    if (rows[at + 1]?.stream_id === id) return;
    const receipt = { stream: id, version: skipped + chain.length, hash, keyId, signature };
    const events = chain.map((event) => upcast(aggregate, event));
    streams.push({ id, secret, chain, events, receipt });
    chain = [];
  });
  return streams;
}

function upcast<State, Event extends DomainEvent>(
  aggregate: Aggregate<State, Event>,
  { type, schema, version, time, actor, data, sealed }: ChainedEvent,
): Stamped<Event> {
  const steps = aggregate.upcasters[type] ?? [];
  if (schema > steps.length + 1) {
    throw new Error(`${type} has schema version ${String(schema)}, from a newer Istaka`);
  }
  let content: { data: unknown; sealed?: unknown } = { data, sealed };
  for (const step of steps.slice(schema - 1)) content = step(content);
  // Only this store writes the log, and only events of the aggregate's own type.
  return {
    type,
    version,
    time,
    actor,
    data: content.data,
    sealed: content.sealed,
  } as Stamped<Event>;
}

export function fold<State, Event extends DomainEvent>(
  aggregate: Aggregate<State, Event>,
  events: readonly Stamped<Event>[],
): State | null {
  if (aggregate.replay && events.length > 0) return aggregate.replay(events);
  return events.reduce<State | null>((state, event) => aggregate.evolve(state, event), null);
}
