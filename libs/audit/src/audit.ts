import { Suspicions } from './comparing.js';
import type { Ledger } from './ledger.js';
import { logFaults } from './log-checks.js';
import { LogCopy } from './log-copy.js';
import type { AuditOptions } from './options.js';
import { Patience } from './patience.js';
import { BrokenLog, CannotAudit } from './problems.js';
import { Records, hasMoreToProve, isOver } from './records.js';
import { reportOn, type AuditReport } from './report.js';
import { compareSite, confirm } from './site-checks.js';
import type { Site } from './site.js';

export const DEFAULT_SAMPLE = 500;

/** Every game whose record can prove something, and a sample of the plain results. */
function gamesToOpen(ledger: Ledger, options: AuditOptions): string[] {
  const { random, receipt, isSaved, sample = DEFAULT_SAMPLE } = options;
  const drawn = ledger.gameIds.flatMap((id) => {
    const leaves = ledger.leavesOf(id);
    if (!leaves.some(isOver)) return [];
    return { id, lot: hasMoreToProve(leaves) || id === receipt?.stream ? -1 : random() };
  });
  const needed = drawn.filter(({ lot }) => lot < 0).length;
  const chosen = drawn.sort((a, b) => a.lot - b.lot).slice(0, isSaved ? Infinity : needed + sample);
  return chosen.map(({ id }) => id);
}

async function examine(site: Site, options: AuditOptions): Promise<AuditReport> {
  const { cryptography, receipt, isSaved = false, onProgress = () => undefined } = options;
  const patience = new Patience(site, options);
  if (!isSaved) await patience.untilUpToDate();
  const log = await LogCopy.read(site, cryptography, onProgress);
  const { ledger } = log.leaves;

  const suspicions = new Suspicions(onProgress);
  const records = new Records(site, cryptography, log.leaves, isSaved);
  const opened = gamesToOpen(ledger, options);
  await suspicions.look(
    'records',
    opened.map((id) => records.of(id, id === receipt?.stream ? receipt : undefined)),
  );
  if (!isSaved) {
    await compareSite(site, ledger, opened, suspicions, onProgress);
    await confirm(suspicions, log, patience).catch((error: unknown) => {
      if (!(error instanceof CannotAudit)) throw error;
      suspicions.giveUp(error);
    });
  }

  const problems = [...logFaults(log, options), ...suspicions.problems];
  if (suspicions.obstacle && problems.length === 0) throw suspicions.obstacle;
  return reportOn(log, records.verified.size, problems);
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
