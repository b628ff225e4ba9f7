import {
  hashedText,
  signedText,
  type ChainedEvent,
  type Cryptography,
  type Receipt,
} from '@istaka/record';
import type { Aggregate, DomainEvent, Stamped, StreamIdentity } from './aggregate.js';
import { packedRows, textRows, type SignedAppend } from './event-rows.js';
import type { Reaction } from './projection.js';
import { defineTable, type RowChange } from './rows.js';

export interface Signer {
  readonly keyId: string;
  sign(message: string): string;
  /** The same for many, off this thread. */
  signAll?(messages: readonly string[]): Promise<string[]>;
}

export interface Snapshot<State> extends StreamIdentity {
  readonly state: State | null;
  readonly receipt: Receipt | null;
  readonly lastTime: string;
}

export interface WriteContext {
  readonly actor: string | null;
  readonly now: string;
  readonly cryptography: Cryptography;
  readonly signer: Signer;
  readonly reactions?: readonly Reaction[] | undefined;
  readonly packs?: boolean | undefined;
  withProjections(aggregate: Aggregate<unknown, DomainEvent>): Aggregate<unknown, DomainEvent>;
}

const STREAMS = defineTable<{ id: string; kind: string; version: number; secret: string | null }>(
  'streams',
  ['id', 'kind', 'version', 'secret'],
  ['id'],
);

/** A stream that a command has open. Nothing is stored until the command's unit commits. */
export class Stream<State, Event extends DomainEvent> implements StreamIdentity {
  readonly id: string;
  readonly secret: string | null;
  /** The time of the events appended now. It never runs backwards, though clocks may. */
  readonly time: string;
  private current: State | null;
  private head: Receipt | null;
  private readonly appended: Stamped<Event>[] = [];
  private readonly signed: SignedAppend[] = [];
  private unsigned: ChainedEvent[] = [];

  constructor(
    readonly aggregate: Aggregate<State, Event>,
    snapshot: Snapshot<State>,
    private readonly context: WriteContext,
  ) {
    this.id = snapshot.id;
    this.secret = snapshot.secret;
    this.time = context.now > snapshot.lastTime ? context.now : snapshot.lastTime;
    this.current = snapshot.state;
    this.head = snapshot.receipt;
  }

  get actor(): string | null {
    return this.context.actor;
  }

  get state(): State {
    if (this.current === null) throw new Error(`Stream ${this.id} has no events yet`);
    return this.current;
  }

  get version(): number {
    return this.unsigned.at(-1)?.version ?? this.head?.version ?? 0;
  }

  get changed(): boolean {
    return this.appended.length > 0;
  }

  append(events: readonly Event[]): void {
    const { id: stream, time, actor, aggregate } = this;
    for (const event of events) {
      const { type, data, sealed } = event;
      const version = this.version + 1;
      const stamped = { version, time, actor, ...event };
      this.current = aggregate.evolve(this.current, stamped);
      this.appended.push(stamped);

      const schema = 1 + (aggregate.upcasters[type]?.length ?? 0);
      const commitment =
        (sealed && aggregate.commit?.(this, this.current, version, sealed)) ?? null;
      const previous = this.unsigned.at(-1)?.hash ?? this.head?.hash ?? null;
      const fields = { stream, version, type, schema, actor, time, data, commitment, previous };
      const hash = this.context.cryptography.sha256(hashedText(fields));
      this.unsigned.push({ hash, sealed, ...fields });
    }
  }

  /** What `receipt` would sign now. Null if every event is signed. */
  textToSign(): string | null {
    const last = this.unsigned.at(-1);
    return last ? signedText(last) : null;
  }

  /**
   * The signed head. The signature is stored with the event that it signs. A caller that has had
   * `textToSign` signed gives it here.
   */
  receipt(given?: string): Receipt {
    const last = this.unsigned.at(-1);
    if (last) {
      const { signer } = this.context;
      const { keyId } = signer;
      const signature = given ?? signer.sign(signedText(last));
      this.head = { keyId, signature, stream: this.id, version: last.version, hash: last.hash };
      this.signed.push({ events: this.unsigned, keyId, signature });
      this.unsigned = [];
    }
    if (!this.head) throw new Error(`Stream ${this.id} has no events yet`);
    return this.head;
  }

  snapshot(): Snapshot<State> {
    const { id, secret, state } = this;
    return { id, secret, state, receipt: this.receipt(), lastTime: this.time };
  }

  /** The stream's own row comes first: its lock keeps appends and rebuilds apart. */
  rows(): RowChange[] {
    const { id, secret, state, appended } = this;
    const aggregate = this.context.withProjections(this.aggregate);
    const head = this.receipt();
    const reactions = this.context.reactions?.filter((to) => to.aggregate.kind === aggregate.kind);
    return [
      STREAMS.row({ id, kind: aggregate.kind, version: head.version, secret }),
      ...this.signed.flatMap(this.context.packs ? packedRows : textRows),
      ...aggregate.project(id, state, appended),
      ...aggregate.followUps(id, state, appended),
      ...(reactions ?? []).flatMap((reaction) => reaction.react(id, state, appended, head)),
    ];
  }
}
