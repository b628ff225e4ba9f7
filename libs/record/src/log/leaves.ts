// These shapes are hashed and signed for ever, and docs/public-log.md states them. They hold ids and
// figures, and never a name or a hidden tile.
import type { GameKind, GameOrigin, GameStatus, VoidReason } from '@istaka/rules';
import { canonicalJson } from '../canonical.js';
import type { Receipt } from '../chain.js';

export const LOG_FORMAT_VERSION = 1;

interface Dated {
  readonly time: string;
  /** It was stored before there was a log, and entered later. */
  readonly backFilled?: true;
}

export interface StartLeaf extends Dated {
  readonly kind: 'start';
  readonly formatVersion: number;
  readonly origin: string;
  readonly publicKey: string;
  /** After a restore, the last checkpoint of the log before, whose entries follow this one. */
  readonly previous: string | null;
}

export interface KeyLeaf extends Dated {
  readonly kind: 'key';
  readonly publicKey: string;
  /** The key before it, and its signature of `endorsedText`. */
  readonly endorsedBy: string;
  readonly signature: string;
}

export interface LoggedResult {
  readonly playedOn: string;
  readonly recordingNumber: number;
  readonly scores: readonly number[];
  readonly places: readonly number[];
}

/** A game as it stood. A later leaf of the same game takes its place. */
export interface GameLeaf extends Dated {
  readonly kind: 'game';
  readonly id: string;
  readonly head: Omit<Receipt, 'stream'>;
  readonly gameKind: GameKind;
  readonly origin: Pick<GameOrigin, 'kind' | 'id'> | null;
  readonly players: readonly string[];
  readonly seedHash: string | null;
  readonly status: GameStatus;
  readonly started: boolean;
  /** False for a copy. A void game counts for nothing, whatever this says. */
  readonly rated: boolean;
  readonly voidReason: VoidReason | null;
  readonly copyOf: string | null;
  readonly result: LoggedResult | null;
}

export const EVENT_LEAF_KINDS = ['tournament', 'merge', 'rating-rules', 'rating-list'] as const;

/** One event of the stream `id`. */
export interface EventLeaf extends Dated {
  readonly kind: (typeof EVENT_LEAF_KINDS)[number];
  readonly id: string;
  readonly version: number;
  readonly actor: string | null;
  readonly type: string;
  readonly schema: number;
  readonly data: object;
}

export interface OfficialLeaf extends Dated {
  readonly kind: 'official';
  readonly actor: string;
  readonly action: string;
  /** The id of what was acted on. Null where that is somebody's private affair. */
  readonly id: string | null;
}

export type Leaf = StartLeaf | KeyLeaf | GameLeaf | EventLeaf | OfficialLeaf;

export function endorsedText(publicKey: string): string {
  return canonicalJson({ purpose: 'istaka-key', publicKey });
}
