import type { Cryptography } from '@istaka/record';
import { LRUCache } from 'lru-cache';
import pg, { type Pool } from 'pg';
import type { Aggregate, DomainEvent, Stamped } from './aggregate.js';
import { GroupCommit } from './group-commit.js';
import { findKey, keyRow, type Idempotency, type ShortAnswers } from './idempotency.js';
import { isUnmetCondition, type Precondition } from './precondition.js';
import { withProjections, type Projection, type Reaction } from './projection.js';
import { readStreamFrom, readStreams, type StoredStream } from './reading.js';
import type { RowChange } from './rows.js';
import type { Signer } from './stream.js';
import { PlaceInLine, type Lines } from './command-lines.js';
import { Unit, type SnapshotCache } from './unit.js';

export interface StoreOptions {
  readonly pool: Pool;
  readonly cryptography: Cryptography;
  readonly signer: () => Promise<Signer>;
  readonly projections?: readonly Projection[];
  readonly reactions?: readonly Reaction[];
  /** Stores each append as one small row. It needs `PACKED_EVENTS_SCHEMA`, and Ed25519 signatures. */
  readonly packs?: boolean;
  /** A hint that streams have grown. Nothing may depend on it. */
  readonly onAppended?: (streamIds: string[]) => void;
}

export interface CommandScope {
  readonly actor: string | null;
  readonly idempotency?: Idempotency | null;
  readonly precondition?: Precondition | null | undefined;
}

export interface StoreRefusal {
  readonly ok: false;
  readonly code: 'version-conflict' | 'idempotency-key-reused';
}

export interface PreparedUnit {
  /** Stores it together with these rows. False, with nothing stored, if another command was first. */
  store(...more: RowChange[]): Promise<boolean>;
}

export function isRefusal<Value>(value: Value): value is Extract<Value, { readonly ok: false }> {
  return typeof value === 'object' && value !== null && 'ok' in value && value.ok === false;
}

type AnyAggregate = Aggregate<unknown, DomainEvent>;

const CACHED_STREAMS = 2000;
// Every lost race means that another command won, so this many is only reached under a flood.
const MAX_ATTEMPTS = 60;
const LOST_RACE_CODES = ['23505', '40P01']; // unique_violation, deadlock_detected

const idsOfChanged = (unit: Unit): string[] => unit.changedStreams().map(({ id }) => id);

export class EventStore {
  private readonly cache: SnapshotCache = new LRUCache({ max: CACHED_STREAMS });
  private readonly lines: Lines = new Map();
  private readonly commits: GroupCommit;
  private readonly projected = new WeakMap<AnyAggregate, AnyAggregate>();

  constructor(private readonly options: StoreOptions) {
    this.commits = new GroupCommit(options.pool);
  }

  async read<State, Event extends DomainEvent>(
    aggregate: Aggregate<State, Event>,
    id: string,
  ): Promise<StoredStream<Event> | null> {
    return (await this.readMany(aggregate, [id]))[0] ?? null;
  }

  readMany<State, Event extends DomainEvent>(
    aggregate: Aggregate<State, Event>,
    ids: readonly string[],
  ): Promise<StoredStream<Event>[]> {
    return readStreams(this.options.pool, aggregate, ids);
  }

  async eventsAfter<State, Event extends DomainEvent>(
    aggregate: Aggregate<State, Event>,
    id: string,
    version: number,
  ): Promise<readonly Stamped<Event>[]> {
    return (await readStreamFrom(this.options.pool, aggregate, id, version + 1))?.events ?? [];
  }

  /**
   * The one write path. `command` may run more than once, so it must change nothing but its unit.
   * When it returns a refusal, nothing is stored. Commands that open the same stream first take turns.
   */
  async execute<Answer>(
    scope: CommandScope,
    command: (unit: Unit) => Answer | Promise<Answer>,
    answers?: ShortAnswers<Answer>,
  ): Promise<Answer | StoreRefusal> {
    const place = new PlaceInLine(this.lines);
    try {
      return await this.runUntilStored(scope, command, place, answers);
    } finally {
      place.end();
    }
  }

  private async runUntilStored<Answer>(
    { actor, idempotency, precondition }: CommandScope,
    command: (unit: Unit) => Answer | Promise<Answer>,
    place: PlaceInLine,
    answers: ShortAnswers<Answer> | undefined,
  ): Promise<Answer | StoreRefusal> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const unit = await this.begin(actor, attempt === 0, place);
      const answer = await command(unit);
      const refused = isRefusal(answer);
      // Only an append is checked against the log, so any other use of a stream needs a fresh read.
      if (unit.fromCache.some((stream) => refused || !stream.changed)) continue;
      if (!refused) {
        if (idempotency)
          unit.write(keyRow(idempotency, answers ? answers.shorten(answer) : answer));
        if (precondition) unit.write(precondition.row);
        if (await this.commit(unit)) return answer;
      }
      await precondition?.confirm();

      // A retry always ends up here: it is refused as stale, or it clashes on its key.
      const known = idempotency && (await findKey(this.options.pool, idempotency.id));
      if (known) {
        if (known.request_hash !== idempotency.requestHash)
          return { ok: false, code: 'idempotency-key-reused' };
        const stored: unknown = JSON.parse(known.answer);
        return answers ? answers.restore(stored) : (stored as Answer);
      }
      if (refused) return answer;
    }
    return { ok: false, code: 'version-conflict' };
  }

  /**
   * For bulk work, which makes its next units while one is being stored. `command` runs once, so a
   * lost race is the caller's to handle. The streams that it creates stay out of the cache.
   */
  async prepare(
    actor: string | null,
    command: (unit: Unit) => Promise<void>,
  ): Promise<PreparedUnit> {
    const unit = await this.begin(actor, false);
    await command(unit);
    await unit.signAll();
    const [rows, streamIds] = [await unit.rows(), idsOfChanged(unit)];
    return {
      store: async (...more) => {
        const isStored = await this.write(rows.concat(more));
        if (isStored) this.options.onAppended?.(streamIds);
        return isStored;
      },
    };
  }

  /** Runs a command against the log as it stands, and stores nothing. */
  async dryRun<Answer>(
    actor: string | null,
    command: (unit: Unit) => Answer | Promise<Answer>,
  ): Promise<Answer> {
    return command(await this.begin(actor, false));
  }

  /** @deprecated Use `dryRun`. */
  rehearse<Answer>(
    actor: string | null,
    command: (unit: Unit) => Answer | Promise<Answer>,
  ): Promise<Answer> {
    return this.dryRun(actor, command);
  }

  private readonly withProjections = (aggregate: AnyAggregate): AnyAggregate => {
    const { projections = [] } = this.options;
    const whole = this.projected.get(aggregate) ?? withProjections(aggregate, projections);
    this.projected.set(aggregate, whole);
    return whole;
  };

  private async begin(
    actor: string | null,
    trustCache: boolean,
    place?: PlaceInLine,
  ): Promise<Unit> {
    const { pool, cryptography, reactions, packs } = this.options;
    const { withProjections } = this;
    const signer = await this.options.signer();
    const now = new Date().toISOString();
    const context = { actor, now, cryptography, signer, reactions, packs, withProjections };
    return new Unit(pool, this.cache, context, trustCache, place);
  }

  /** False when another command got there first, or the precondition did not hold. */
  private async commit(unit: Unit): Promise<boolean> {
    if (!(await this.write(await unit.rows()))) return false;
    unit.remember();
    this.options.onAppended?.(idsOfChanged(unit));
    return true;
  }

  private async write(rows: readonly RowChange[]): Promise<boolean> {
    try {
      await this.commits.write(rows);
      return true;
    } catch (error) {
      if (error instanceof pg.DatabaseError && LOST_RACE_CODES.includes(error.code ?? '')) {
        return false;
      }
      if (isUnmetCondition(error)) return false;
      throw error;
    }
  }
}
