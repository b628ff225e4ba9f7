import type { RowChange, TableShape } from './rows.js';

export interface DomainEvent {
  readonly type: string;
  readonly data: object;
  readonly sealed?: object | undefined;
}

export type Stamped<Event> = Event & {
  readonly version: number;
  readonly time: string;
  readonly actor: string | null;
};

/** Lifts an event's content from one schema version to the next. */
export type Upcaster = (content: { data: unknown; sealed?: unknown }) => {
  data: unknown;
  sealed?: unknown;
};

export interface StreamIdentity {
  readonly id: string;
  /** Kept beside the log, never in it. */
  readonly secret: string | null;
}

/** A table that is filled from events, and its column that holds the stream's id. */
export interface ReadModel {
  readonly table: TableShape;
  readonly streamColumn: string;
}

/** One kind of stream. All of it is pure. */
export interface Aggregate<State, Event extends DomainEvent> {
  readonly kind: string;
  evolve(state: State | null, event: Stamped<Event>): State;
  /** The state after a whole stream, where that can be had faster than event by event. */
  replay?(events: readonly Stamped<Event>[]): State;
  /** By event type. The first lifts version 1 to 2, so a type's current version is 1 + length. */
  readonly upcasters: Readonly<Partial<Record<string, readonly Upcaster[]>>>;
  /** Binds an event's sealed part. Needed only by an aggregate that has such events. */
  commit?(stream: StreamIdentity, state: State, version: number, sealed: object): string;
  /** The tables that `project` fills. A `Projection` adds more from outside. */
  readonly readModels: readonly ReadModel[];
  /** The rows that `events` changed, as `state` now has them. A rebuild passes every event. */
  project(id: string, state: State, events: readonly Stamped<Event>[]): RowChange[];
  /** Work that new events call for, such as outbox rows. A rebuild never asks. */
  followUps(id: string, state: State, events: readonly Stamped<Event>[]): RowChange[];
}
