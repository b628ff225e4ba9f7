import type { ChainedEvent, Receipt } from '@istaka/record';
import type { Aggregate, DomainEvent, Stamped, StreamIdentity } from './aggregate.js';
import { eventsIn, receiptOf, unchainedEventsOf } from './event-rows.js';
import {
  EVENTS_FROM_VERSION,
  EVENTS_OF_STREAMS,
  ROW_WITH_VERSION,
  type EventRow,
} from './log.sql.js';
import type { UnchainedEvent } from './packing.js';
import type { Queryable } from './rows.js';

export interface StoredStream<Event> extends StreamIdentity {
  /** As they were hashed. It is worked out when it is first asked for. */
  readonly chain: readonly ChainedEvent[];
  /** In today's schema. */
  readonly events: readonly Stamped<Event>[];
  readonly receipt: Receipt;
}

/** Reads whole streams, in the order of their ids. Those that do not exist are left out. */
export async function readStreams<State, Event extends DomainEvent>(
  database: Queryable,
  aggregate: Aggregate<State, Event>,
  ids: readonly string[],
): Promise<StoredStream<Event>[]> {
  return [...(await readStreamsInTurn(database, aggregate, ids))];
}

/** The same, but each is unpacked in its turn, so that the collector need not copy them all. */
export async function readStreamsInTurn<State, Event extends DomainEvent>(
  database: Queryable,
  aggregate: Aggregate<State, Event>,
  ids: readonly string[],
): Promise<Iterable<StoredStream<Event>>> {
  return streamsIn(await EVENTS_OF_STREAMS.run(database, aggregate.kind, ids), aggregate);
}

/** The end of a stream, from the event with this version on. Null if it has no such event. */
export async function readStreamFrom<State, Event extends DomainEvent>(
  database: Queryable,
  aggregate: Aggregate<State, Event>,
  id: string,
  version: number,
): Promise<StoredStream<Event> | null> {
  const rows = await EVENTS_FROM_VERSION.run(database, aggregate.kind, id, version);
  const [stream = null] = streamsIn(rows, aggregate, version);
  return stream;
}

/** The signed head of a stream, as it was after the append that ended at `version`. */
export async function readReceipt(
  database: Queryable,
  stream: string,
  version: number,
): Promise<Receipt> {
  const [row] = await ROW_WITH_VERSION.run(database, stream, version);
  const receipt = row && receiptOf(row);
  if (receipt?.version !== version)
    throw new Error(`No append to ${stream} ended at ${String(version)}`);
  return receipt;
}

function* streamsIn<State, Event extends DomainEvent>(
  rows: readonly EventRow[],
  aggregate: Aggregate<State, Event>,
  from = 1,
): Generator<StoredStream<Event>> {
  const isWanted = ({ version }: UnchainedEvent): boolean => version >= from;
  let first = 0;
  for (const [at, row] of rows.entries()) {
    const { stream_id: id, secret } = row;
    if (rows[at + 1]?.stream_id === id) continue;
    const own = rows.slice(first, at + 1);
    first = at + 1;
    const stored = own.flatMap(unchainedEventsOf).filter(isWanted);
    if (stored.length === 0) continue;
    const receipt = receiptOf(row);
    if (!receipt) throw new Error(`The last event of ${id} is unsigned`);
    const events = stored.map((event) => upcast(aggregate, event));
    let chain: ChainedEvent[] | undefined;
    yield {
      id,
      secret,
      events,
      receipt,
      get chain() {
        return (chain ??= eventsIn(own).filter(isWanted));
      },
    };
  }
}

function upcast<State, Event extends DomainEvent>(
  aggregate: Aggregate<State, Event>,
  { type, schema, version, time, actor, data, sealed }: UnchainedEvent,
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
