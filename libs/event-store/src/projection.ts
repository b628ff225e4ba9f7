import type { Receipt } from '@istaka/record';
import type { Aggregate, DomainEvent, ReadModel, Stamped } from './aggregate.js';
import type { RowChange } from './rows.js';

/** Fills read models from an aggregate's events, in the statement that appends them. */
export interface Projection<State = unknown, Event extends DomainEvent = DomainEvent> {
  readonly name: string;
  /** Raised whenever the same events would give other rows. */
  readonly version: number;
  /**
   * The oldest version whose rows this code reads and updates rightly. From that one on, the site
   * serves the old rows while workers replace them. Left out, the start waits for the new rows.
   */
  readonly servesVersionsFrom?: number;
  readonly aggregate: Aggregate<State, Event>;
  readonly readModels: readonly ReadModel[];
  /** The rows that `events` changed, as `state` now has them. A rebuild passes every event. */
  project(id: string, state: State, events: readonly Stamped<Event>[]): RowChange[];
}

/** Asks for the work that new events call for, such as jobs. A rebuild never runs it. */
export interface Reaction<State = unknown, Event extends DomainEvent = DomainEvent> {
  readonly aggregate: Aggregate<State, Event>;
  react(id: string, state: State, events: readonly Stamped<Event>[], head: Receipt): RowChange[];
}

/** An aggregate that leaves all its read models and jobs to projections and reactions. */
export function defineAggregate<State, Event extends DomainEvent>(
  definition: Omit<Aggregate<State, Event>, 'readModels' | 'project' | 'followUps'>,
): Aggregate<State, Event> {
  return { ...definition, readModels: [], project: () => [], followUps: () => [] };
}

/** The aggregate, together with those of the projections that are its own. */
export function withProjections<State, Event extends DomainEvent>(
  aggregate: Aggregate<State, Event>,
  allProjections: readonly Projection[],
): Aggregate<State, Event> {
  const own = allProjections.filter((each) => each.aggregate.kind === aggregate.kind);
  const projectors = [aggregate, ...own];
  return {
    ...aggregate,
    readModels: projectors.flatMap(({ readModels }) => readModels),
    project: (id, state, events) => projectors.flatMap((each) => each.project(id, state, events)),
  };
}
