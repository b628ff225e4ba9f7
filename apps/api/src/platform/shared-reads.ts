import { LRUCache } from 'lru-cache';
import { setTimeout as sleep } from 'node:timers/promises';
import { gatheringMs } from './gathering.js';
import { Lane } from './lane.js';

const REST_PER_CHECK = 3;
const LONGEST_REST_MS = 250;
const KEPT_MS = 10 * 60_000;

interface Options<Value> {
  /** Asks the database, and gives `known` itself if that still holds. Null if there is nothing. */
  readonly refresh: (id: string, known: Value | undefined) => Promise<Value | null>;
  readonly sizeOf: (value: Value) => number;
  /** Of all that is kept, in the unit of `sizeOf`. */
  readonly maxSize: number;
}

interface Waiting<Value> {
  readers: number;
  readonly read: Promise<Value | null>;
}

/**
 * Lets a crowd of readers share one read. Each gets a read that began after they asked, so they see
 * every write that was answered before, by any process. Nothing depends on a notice arriving.
 */
export class SharedReads<Value extends object> {
  private readonly kept: LRUCache<string, Value>;
  private readonly notBegun = new Map<string, Waiting<Value>>();
  /** While a crowd gathers for an id's next read. */
  private readonly gatherings = new Map<string, Promise<unknown>>();
  private readonly lane = new Lane();
  private restsUntil = 0;

  constructor(private readonly options: Options<Value>) {
    const { maxSize, sizeOf } = options;
    this.kept = new LRUCache({
      maxSize,
      // The cache would refuse a value larger than its limit, and that one costs most to read.
      sizeCalculation: (value) => Math.min(maxSize, sizeOf(value)),
      ttl: KEPT_MS,
      ttlAutopurge: true,
    });
  }

  get(id: string): Promise<Value | null> {
    const waiting = this.notBegun.get(id) ?? { readers: 0, read: this.nextRead(id) };
    this.notBegun.set(id, waiting);
    waiting.readers++;
    return waiting.read;
  }

  private async nextRead(id: string): Promise<Value | null> {
    await this.gatherings.get(id);
    return this.lane.run(() => this.read(id));
  }

  private async read(id: string): Promise<Value | null> {
    const rest = this.restsUntil - performance.now();
    if (rest > 0) await sleep(rest);
    const pause = gatheringMs(this.notBegun.get(id)?.readers ?? 1);
    this.notBegun.delete(id);
    if (pause > 0)
      this.gatherings.set(
        id,
        sleep(pause).then(() => this.gatherings.delete(id)),
      );
    const [known, start] = [this.kept.get(id), performance.now()];
    const value = await this.options.refresh(id, known);
    if (value !== known) this.kept.set(id, value ?? undefined);
    else {
      // Without a pause, a crowd would keep the database busy with these checks.
      const end = performance.now();
      this.restsUntil = end + Math.min(LONGEST_REST_MS, REST_PER_CHECK * (end - start));
    }
    return value;
  }
}
