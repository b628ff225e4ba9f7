import { ranked } from '@istaka/rating';
import type { LogCopy } from './log-copy.js';
import type { Problem } from './problems.js';

export interface AuditReport {
  readonly valid: boolean;
  readonly problems: readonly Problem[];
  /** Of everyone with a rated game, from the log alone. The highest first. */
  readonly ratings: readonly { playerId: string; rating: number; games: number }[];
  /** Null, like `found`, if the log could not be read to its end. */
  readonly log: {
    readonly origin: string;
    readonly size: number;
    /** As it was served. Keep it, to audit from it the next time. */
    readonly checkpoint: string;
    readonly publicKey: string;
    readonly backFilled: number;
    /** The logs that restores ended, the latest first. */
    readonly earlier: readonly { origin: string; size: number; restoredAt: string }[];
  } | null;
  readonly found: {
    readonly games: number;
    /** Played again from their records. */
    readonly verifiedGames: number;
    /** False if a receipt was given, and there was no record to hold it against. */
    readonly isReceiptVerified: boolean | undefined;
    /** Online games that were called off before their tiles were dealt, and after. */
    readonly calledOff: { readonly beforeDeal: number; readonly afterDeal: number };
    readonly tournaments: number;
    readonly merges: number;
    readonly lists: number;
  } | null;
}

export function reportOn(
  log: LogCopy,
  problems: Problem[],
  checked: { verifiedGames: number; isReceiptVerified: boolean | undefined },
): AuditReport {
  const { ledger, backFilled } = log.leaves;
  const { checkpoint, signer } = log.signed;
  const games = ledger.gameIds.flatMap((id) => ledger.game(id) ?? []);
  const calledOff = games.filter(
    ({ gameKind, voidReason, result }) => gameKind === 'online' && voidReason && !result,
  );
  const afterDeal = calledOff.filter(({ started }) => started).length;
  return {
    valid: problems.length === 0,
    problems,
    ratings: ranked(ledger.careers(null)).map(({ playerId, rating, games }) => ({
      playerId,
      rating,
      games,
    })),
    log: {
      origin: checkpoint.origin,
      size: checkpoint.size,
      checkpoint: checkpoint.served,
      publicKey: signer,
      backFilled,
      earlier: log.lineage.earlier.map(({ origin, size, restoredAt }) => ({
        origin,
        size,
        restoredAt,
      })),
    },
    found: {
      games: games.length,
      ...checked,
      calledOff: { beforeDeal: calledOff.length - afterDeal, afterDeal },
      tournaments: ledger.tournaments.size,
      merges: ledger.history().aliases.size,
      lists: ledger.lists.size,
    },
  };
}
