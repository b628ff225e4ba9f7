import type { Receipt } from '@istaka/record';
import type { Move } from '@istaka/rules';

export type Request =
  | { readonly type: 'create' }
  | { readonly type: 'join'; readonly gameId: string }
  | {
      readonly type: 'move';
      readonly gameId: string;
      readonly expectedVersion: number;
      readonly move: Move;
    };

/** After no answer or a 5xx, the caller cannot know whether the command was stored. */
export type Outcome =
  | { readonly is: 'answered'; readonly receipt: Receipt }
  | { readonly is: 'refused'; readonly code: string }
  | { readonly is: 'unknown'; readonly status: number | null };

/** One HTTP call that writes. Retries of a command share its idempotency key. */
export interface Call {
  readonly key: string;
  readonly actor: string;
  readonly request: Request;
  readonly outcome: Outcome;
  /** Milliseconds on the clients' one monotonic clock. */
  readonly sentAt: number;
  readonly endedAt: number;
}

export type AnsweredCall = Call & { readonly outcome: { readonly is: 'answered' } };

export function isAnswered(call: Call): call is AnsweredCall {
  return call.outcome.is === 'answered';
}

export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}
