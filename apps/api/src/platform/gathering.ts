const MS_PER_READER = 4;
const LONGEST_MS = 250;

/**
 * How long after a read that was shared the next one waits for company. A lone reader never waits,
 * and a crowd costs the database four reads a second, however large it is.
 */
export function gatheringMs(readers: number): number {
  return Math.min(LONGEST_MS, MS_PER_READER * (readers - 1));
}
