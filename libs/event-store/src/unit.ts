import type { LRUCache } from 'lru-cache';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Pool } from 'pg';
import type { Aggregate, DomainEvent } from './aggregate.js';
import { fold, readStreamFrom, readStreams, type StoredStream } from './reading.js';
import type { RowChange } from './rows.js';
import { Stream, type Snapshot, type WriteContext } from './stream.js';
import type { PlaceInLine } from './command-lines.js';

const STREAMS_A_TURN = 25;

export type SnapshotCache = LRUCache<string, Snapshot<unknown>>;

/** What one command reads and writes. It is stored whole or not at all. */
export class Unit {
  /** The streams that came from the cache, and so may be behind the log. */
  readonly fromCache: Stream<unknown, DomainEvent>[] = [];
  private readonly streams = new Map<string, Stream<unknown, DomainEvent>>();
  private readonly extraRows: RowChange[] = [];

  constructor(
    private readonly pool: Pool,
    private readonly cache: SnapshotCache,
    private readonly context: WriteContext,
    private readonly trustCache: boolean,
    private readonly place?: PlaceInLine,
  ) {}

  get now(): string {
    return this.context.now;
  }

  async open<State, Event extends DomainEvent>(
    aggregate: Aggregate<State, Event>,
    id: string,
  ): Promise<Stream<State, Event> | null> {
    const key = keyOf(aggregate, id);
    // A key holds the aggregate's kind, so what is kept under it has that aggregate's types.
    const open = this.streams.get(key) as Stream<State, Event> | undefined;
    if (open) return open;
    const othersDone = this.place?.take(key);
    if (othersDone) await othersDone;
    const cached = this.cache.get(key) as Snapshot<State> | undefined;
    if (cached && this.trustCache) {
      const stream = this.track(aggregate, cached);
      this.fromCache.push(stream);
      return stream;
    }
    const caughtUp = cached && (await this.catchUp(aggregate, cached));
    return caughtUp ?? (await this.openAll(aggregate, [id]))[0] ?? null;
  }

  /** Reads streams from the log in one query. None of them may be open in this unit yet. */
  async openAll<State, Event extends DomainEvent>(
    aggregate: Aggregate<State, Event>,
    ids: readonly string[],
  ): Promise<Stream<State, Event>[]> {
    const stored = await readStreams(this.pool, aggregate, ids);
    return stored.map((stream) =>
      this.trackRead(aggregate, stream, fold(aggregate, stream.events)),
    );
  }

  create<State, Event extends DomainEvent>(
    aggregate: Aggregate<State, Event>,
    id: string,
    secret: string | null = null,
  ): Stream<State, Event> {
    return this.track(aggregate, { id, secret, state: null, receipt: null, lastTime: '' });
  }

  /** Ordinary rows that must be stored together with the events. */
  write(...rows: RowChange[]): void {
    this.extraRows.push(...rows);
  }

  /** In the order of their ids, so that two units never lock the same streams crosswise. */
  changedStreams(): Stream<unknown, DomainEvent>[] {
    const changed = [...this.streams.values()].filter((stream) => stream.changed);
    return changed.sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  /** Has all the new events signed in one go, if the signer can. Otherwise `rows` signs them. */
  async signAll(): Promise<void> {
    const unsigned = this.changedStreams().flatMap((stream) => {
      const text = stream.textToSign();
      return text ? { stream, text } : [];
    });
    const signatures = await this.context.signer.signAll?.(unsigned.map(({ text }) => text));
    signatures?.forEach((signature, at) => unsigned[at]?.stream.receipt(signature));
  }

  async rows(): Promise<RowChange[]> {
    const rows: RowChange[] = [];
    for (const [at, stream] of this.changedStreams().entries()) {
      // Signing a whole imported event in one go would hold up every other request.
      if (at > 0 && at % STREAMS_A_TURN === 0) await nextTurn();
      rows.push(...stream.rows());
    }
    return rows.concat(this.extraRows);
  }

  /** Called once the rows are stored. */
  remember(): void {
    for (const stream of this.changedStreams()) {
      this.cache.set(keyOf(stream.aggregate, stream.id), stream.snapshot());
    }
  }

  /** Null if the log does not hold the cached head, as when an older backup has replaced it. */
  private async catchUp<State, Event extends DomainEvent>(
    aggregate: Aggregate<State, Event>,
    { id, state: cached, receipt }: Snapshot<State>,
  ): Promise<Stream<State, Event> | null> {
    const end = receipt && (await readStreamFrom(this.pool, aggregate, id, receipt.version));
    if (!end || end.chain[0]?.hash !== receipt.hash) return null;
    let state = cached;
    for (const event of end.events.slice(1)) state = aggregate.evolve(state, event);
    return this.trackRead(aggregate, end, state);
  }

  private trackRead<State, Event extends DomainEvent>(
    aggregate: Aggregate<State, Event>,
    { id, secret, events, receipt }: StoredStream<Event>,
    state: State | null,
  ): Stream<State, Event> {
    const snapshot = { id, secret, state, receipt, lastTime: events.at(-1)?.time ?? '' };
    this.cache.set(keyOf(aggregate, id), snapshot);
    return this.track(aggregate, snapshot);
  }

  private track<State, Event extends DomainEvent>(
    aggregate: Aggregate<State, Event>,
    snapshot: Snapshot<State>,
  ): Stream<State, Event> {
    const stream = new Stream(aggregate, snapshot, this.context);
    this.streams.set(keyOf(aggregate, snapshot.id), stream);
    return stream;
  }
}

function keyOf({ kind }: { kind: string }, id: string): string {
  return `${kind}/${id}`;
}
