import { Suspicions } from './comparing.js';
import { allFinalRanks } from './final-ranks.js';
import { gamesToOpen } from './games-to-open.js';
import { receiptInPlay } from './live-receipt.js';
import { leafFaults, treeFaults } from './log-checks.js';
import { LogCopy } from './log-copy.js';
import type { AuditOptions } from './options.js';
import { Patience } from './patience.js';
import { BrokenLog, CannotAudit } from './problems.js';
import { Records } from './records.js';
import { reportOn, type AuditReport } from './report.js';
import { compareSite, confirm } from './site-checks.js';
import type { Site } from './site.js';

/** An entry that cannot be read ends the audit, but must not hide that the log has forked. */
function refuseNewer(log: LogCopy, options: AuditOptions): void {
  const { unknownEntry } = log.leaves;
  if (unknownEntry === null) return;
  const [fault] = treeFaults(log, options);
  if (fault) throw new BrokenLog(fault);
  throw new CannotAudit(`entry ${String(unknownEntry)} of its log takes a newer Istaka to read`);
}

async function examine(site: Site, options: AuditOptions): Promise<AuditReport> {
  const { cryptography, receipt, isSaved = false, onProgress = () => undefined } = options;
  const patience = new Patience(site, options);
  if (!isSaved) await patience.untilUpToDate();
  const log = await LogCopy.read(site, cryptography, onProgress);
  refuseNewer(log, options);
  const { ledger } = log.leaves;

  const suspicions = new Suspicions(onProgress);
  const records = new Records(site, cryptography, log.leaves, isSaved);
  const opened = gamesToOpen(ledger, options);
  await suspicions.look(
    'records',
    opened.map((id) => records.of(id, id === receipt?.stream ? receipt : undefined)),
  );
  await suspicions.look('ranks', allFinalRanks(ledger));
  if (!isSaved) {
    if (receipt && ledger.game(receipt.stream) && !opened.includes(receipt.stream))
      await suspicions.look('records', [receiptInPlay(site, ledger, receipt)]);
    await compareSite(site, ledger, opened, suspicions, onProgress);
    await confirm(suspicions, log, patience).catch((error: unknown) => {
      if (!(error instanceof CannotAudit)) throw error;
      suspicions.giveUp(error);
    });
    refuseNewer(log, options);
  }

  const problems = [
    ...treeFaults(log, options),
    ...leafFaults(log, options),
    ...suspicions.problems,
  ];
  if (suspicions.obstacle && problems.length === 0) throw suspicions.obstacle;
  const isReceiptVerified = receipt && records.verified.has(receipt.stream);
  return reportOn(log, problems, { verifiedGames: records.verified.size, isReceiptVerified });
}

/**
 * Reads a site's public log, works every standing and rating out from it, and compares those with
 * what the site shows. It throws `CannotAudit` where it can reach no verdict.
 */
export async function audit(site: Site, options: AuditOptions): Promise<AuditReport> {
  try {
    return await examine(site, options);
  } catch (error) {
    if (!(error instanceof BrokenLog)) throw error;
    return { valid: false, problems: [error.problem], ratings: [], log: null, found: null };
  }
}
