import type { DatedPolicyView, LoggedChange, NewPolicy } from '@istaka/contracts';
import type { DatedPolicy } from '@istaka/rating';
import { changesOf } from '../../people/index.js';

export function policyView({ from, policy }: DatedPolicy): DatedPolicyView {
  return { from, ...policy };
}

export function datedPolicyOf(request: NewPolicy): DatedPolicy {
  const { from, initial, provisionalK, establishedK, provisionalGames } = request;
  return { from, policy: { initial, provisionalK, establishedK, provisionalGames } };
}

/** For the officials' log: how a new policy differs from the one that held on its first day. */
export function policyChanges(
  policies: readonly DatedPolicy[],
  added: DatedPolicy,
): LoggedChange[] {
  const held = policies.findLast(({ from }) => (from ?? '') <= (added.from ?? ''));
  return changesOf(
    { policyFrom: held?.from, ...held?.policy },
    { policyFrom: added.from, ...added.policy },
  );
}
