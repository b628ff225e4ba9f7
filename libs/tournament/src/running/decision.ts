import type { PairingRefusal } from '../pairing/pairing.js';
import type { PlayoffRefusal } from '../playoff/next-round.js';
import type { EntrantNumber, TournamentEvent } from './events.js';
import type { GameResults } from './results.js';

export interface TournamentRefusal {
  readonly ok: false;
  readonly code:
    | Exclude<PairingRefusal['code'], 'wrong-pinning'>
    | PlayoffRefusal['code']
    | 'playoff-not-started'
    | 'playoff-undecided'
    | 'tournament-finished'
    | 'tournament-cancelled'
    | 'tournament-not-started'
    | 'tournament-started'
    | 'setting-locked'
    | 'unknown-division'
    | 'unknown-entrant'
    | 'duplicate-player'
    | 'entrant-paired'
    | 'entrant-disqualified'
    | 'own-division'
    | 'not-next-round'
    | 'not-last-round'
    | 'wrong-seating'
    | 'no-draft'
    | 'draft-stale'
    | 'version-conflict'
    | 'no-bye'
    | 'result-exists'
    | 'own-result'
    | 'wrong-opponent'
    | 'unlikely-score'
    | 'same-as-earlier'
    | 'already-void'
    | 'online-round'
    | 'slip-code-closed'
    | 'too-many-sendings'
    | 'dispute-open';
  readonly reason?: string;
  readonly entrants?: readonly EntrantNumber[];
  readonly round?: number;
  readonly tables?: readonly number[];
}

/** No events is a repeat: what was asked for is already so. */
export type Decision = TournamentEvent[] | TournamentRefusal;

/** Everything from outside that a decision may depend on. */
export interface TournamentContext {
  readonly results: GameResults;
  /** By player id, in a form that is equal for the same club. Only drafts depend on it. */
  readonly clubs?: ReadonlyMap<string, string>;
  readonly newGameId: () => string;
  readonly hash: (text: string) => string;
}

export function refuse(
  code: TournamentRefusal['code'],
  particulars: Omit<TournamentRefusal, 'ok' | 'code'> = {},
): TournamentRefusal {
  return { ok: false, code, ...particulars };
}
