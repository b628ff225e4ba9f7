import {
  fold,
  readReceipt,
  readStreams,
  type Aggregate,
  type DomainEvent,
  type Reaction,
  type Stamped,
} from '@istaka/event-store';
import type { EventLeaf, Leaf, Receipt } from '@istaka/record';
import { connectionOf, type Adapter } from '../platform/index.js';
import { pendingRows } from './pending.js';
import { BACK_FILLS, type BackFill } from './ports.js';

/** A feature lists it among its reactions, and its `backFill` among its adapters. */
export interface LoggedStream<State, Event extends DomainEvent> extends Reaction<State, Event> {
  readonly backFill: Adapter;
}

/** `leavesOf` gets the events of one append, or in a back-fill all of them, and the state after. */
export function loggedStream<State, Event extends DomainEvent>(
  aggregate: Aggregate<State, Event>,
  leavesOf: (state: State, events: readonly Stamped<Event>[], head: Receipt) => Leaf[],
): LoggedStream<State, Event> {
  const backFill: BackFill = {
    source: aggregate.kind,
    async leavesOf(manager, stored) {
      const versions = new Map(stored.map(({ id, version }) => [id, version]));
      const streams = await readStreams(connectionOf(manager), aggregate, [...versions.keys()]);
      const leaves: Leaf[][] = [];
      for (const { id, events: all, receipt } of streams) {
        const events = all.slice(0, versions.get(id));
        const hasGrown = events.length < all.length;
        const head = hasGrown
          ? await readReceipt(connectionOf(manager), id, events.length)
          : receipt;
        const state = fold(aggregate, events);
        if (state !== null) leaves.push(leavesOf(state, events, head));
      }
      return leaves.flat();
    },
  };
  return {
    aggregate,
    react: (_, state, events, head) => pendingRows(leavesOf(state, events, head)),
    backFill: BACK_FILLS.adapter(backFill),
  };
}

/** A stream whose events are leaves as they are. Its events must have no sealed part. */
export function loggedEvents<State, Event extends DomainEvent>(
  kind: EventLeaf['kind'],
  aggregate: Aggregate<State, Event>,
  isPublic: (event: Event) => boolean = () => true,
): LoggedStream<State, Event> {
  return loggedStream(aggregate, (_, events, { stream: id }) =>
    events.filter(isPublic).map(({ version, time, actor, type, data }) => {
      const schema = 1 + (aggregate.upcasters[type]?.length ?? 0);
      return { kind, id, version, time, actor, type, schema, data };
    }),
  );
}
