import type { Step } from '@istaka/rules';

/**
 * The place of the last challenge, while it is news: to a player until they have taken another
 * turn, and to anyone else until the second turn after it.
 */
export function freshChallenge(steps: readonly Step[], seat: number | null): number | null {
  const at = steps.findLastIndex(({ action }) => action.kind === 'challenge');
  const later = steps.slice(at + 1).filter(({ turn }) => turn !== null);
  const isOld = seat === null ? later.length > 1 : later.some((step) => step.seat === seat);
  return at < 0 || isOld ? null : at;
}
