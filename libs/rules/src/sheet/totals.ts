import type { PublicEntry } from './entry.js';
import { sheetDiscrepancy, type SheetFault } from './finding.js';

/** A seat's running totals. */
export interface Tally {
  readonly computed: number;
  /** The last written total, plus the scores since. */
  readonly declared: number;
  /** What `declared` would be without its slips in addition. */
  readonly added: number;
}

export const EMPTY_TALLY: Tally = { computed: 0, declared: 0, added: 0 };

/**
 * Each fault is reported once: a total may carry an earlier fault forward, and it may also
 * put one right.
 */
export function addLine(
  before: Tally,
  { score, total }: PublicEntry,
  computed: number,
): { tally: Tally; faults: SheetFault[] } {
  const expected = before.declared + (score ?? computed);
  const tally = {
    computed: before.computed + computed,
    declared: total ?? expected,
    added: before.added + (score ?? computed),
  };
  const explained = [expected, before.declared + computed, tally.added, tally.computed];
  if (explained.includes(tally.declared)) return { tally, faults: [] };
  const slip = { recorded: tally.declared, computed: expected };
  return { tally, faults: [sheetDiscrepancy({ kind: 'wrong-total', ...slip })] };
}
