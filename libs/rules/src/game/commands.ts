import type { PlacedTile } from '../board.js';
import type { SheetEntry } from '../sheet/entry.js';
import type { Tile } from '../tiles.js';
import type {
  DisputeKind,
  EventStamp,
  NoteKind,
  Remedy,
  Ruling,
  StopReason,
  VoidReason,
} from './events.js';

export type Move =
  | { readonly type: 'place'; readonly tiles: readonly PlacedTile[] }
  | { readonly type: 'exchange'; readonly tiles: readonly Tile[] }
  | { readonly type: 'challenge'; readonly words?: readonly string[] | undefined }
  | { readonly type: 'pass' }
  | { readonly type: 'resign' };

export interface DisputeFiling {
  readonly disputeId: string;
  readonly kind: DisputeKind;
  readonly word: string | null;
  readonly turn: number | null;
  readonly reasonHash: string;
}

export interface DisputeNote {
  readonly disputeId: string;
  readonly kind: NoteKind;
  readonly contentHash: string;
}

export type GameCommand =
  | { readonly type: 'join'; readonly seat: number; readonly entropy: string | null }
  | { readonly type: 'open'; readonly seat: number }
  | { readonly type: 'move'; readonly seat: number; readonly move: Move }
  | { readonly type: 'call-off'; readonly reason: Exclude<VoidReason, 'lapsed' | 'ruling'> }
  | { readonly type: 'enforce-deadline' }
  | { readonly type: 'stop-clock'; readonly reason: StopReason }
  | { readonly type: 'resume-clock' }
  | { readonly type: 'credit-outage'; readonly from: string; readonly to: string }
  | { readonly type: 'record-entry'; readonly entry: SheetEntry }
  | { readonly type: 'strike-entry' }
  | { readonly type: 'declare-result'; readonly declared: readonly number[] | null }
  | {
      readonly type: 'amend-result';
      readonly declared: readonly number[];
      readonly reasonHash: string;
    }
  | { readonly type: 'settle' }
  | { readonly type: 'mark-copy'; readonly of: string }
  | { readonly type: 'unmark-copy' }
  | { readonly type: 'set-apart'; readonly from: readonly string[] }
  | { readonly type: 'make-rated' }
  | { readonly type: 'annul-rating'; readonly annulled: boolean }
  | {
      readonly type: 'reassign-seat';
      readonly seat: number;
      readonly playerId: string;
      readonly reasonHash: string;
    }
  | { readonly type: 'open-dispute'; readonly filing: DisputeFiling }
  | { readonly type: 'note-dispute'; readonly note: DisputeNote }
  | { readonly type: 'rule'; readonly ruling: Ruling; readonly remedies: readonly Remedy[] };

/** Everything from outside that a decision may depend on. */
export interface GameContext extends EventStamp {
  readonly isWord: (word: string) => boolean;
  /** The position in the bag of the game's `drawNumber`th tile, counting from 0. */
  readonly pick: (entropy: readonly (string | null)[], drawNumber: number, size: number) => number;
  readonly seed: string | null;
  /** Used only if the command ends the game. */
  readonly playedOn: string;
  readonly recordingNumber: number;
}
