import type { DatedPolicyView, NewPolicy } from '@istaka/contracts';
import type { DatedPolicy } from '@istaka/rating';

export function policyView({ from, policy }: DatedPolicy): DatedPolicyView {
  return { from, ...policy };
}

export function datedPolicyOf(request: NewPolicy): DatedPolicy {
  const { from, initial, provisionalK, establishedK, provisionalGames } = request;
  return { from, policy: { initial, provisionalK, establishedK, provisionalGames } };
}
