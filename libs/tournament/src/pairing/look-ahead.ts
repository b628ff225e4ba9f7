import type { Field, Pair } from './matching.js';

const LARGEST_FIELD = 16;
// Counted in steps, not time, so that the same input always gives the same pairing.
const STEPS = 400_000;

/** For each slot, a bit for each later slot that it can still meet without a repeat. */
type Open = readonly number[];
interface Budget {
  steps: number;
}

/**
 * A round that is best by itself can leave no way to pair a later one. In a small field this gives
 * the cheapest round that keeps the most of the `laterRounds` free of repeats.
 */
export function withLookAhead(field: Field, best: Pair[], laterRounds: number): Pair[] {
  if (field.size === 0 || field.size > LARGEST_FIELD) return best;
  if (best.some(([a, b]) => field.isRepeat(a, b))) return best;
  const slots = Array.from({ length: field.size }, (_, slot) => slot);
  const open = slots.map((a) =>
    slots.reduce((bits, b) => (b > a && !field.isRepeat(a, b) ? bits | (1 << b) : bits), 0),
  );
  const choices = slots.map((a) => slots.filter((b) => isOpen(open, a, b)).length);

  for (let rounds = Math.min(laterRounds, Math.min(...choices) - 1); rounds > 0; rounds--) {
    if (canPair(without(open, best), rounds, { steps: STEPS })) return best;
    const budget = { steps: STEPS };
    const safe = roundsByCost(field, open).find((pairs) =>
      canPair(without(open, pairs), rounds, budget),
    );
    if (safe) return safe;
  }
  return best;
}

function isOpen(open: Open, a: number, b: number): boolean {
  return (((open[Math.min(a, b)] ?? 0) >> Math.max(a, b)) & 1) === 1;
}

function without(open: Open, pairs: readonly Pair[]): Open {
  const rest = [...open];
  for (const [a, b] of pairs) rest[a] = (rest[a] ?? 0) & ~(1 << b);
  return rest;
}

function roundsByCost(field: Field, open: Open): Pair[][] {
  const rounds: { pairs: Pair[]; cost: number }[] = [];
  someRound(open, { steps: STEPS }, (pairs) => {
    rounds.push({ pairs, cost: pairs.reduce((sum, [a, b]) => sum + field.cost(a, b), 0) });
    return false;
  });
  return rounds.sort((a, b) => a.cost - b.cost).map(({ pairs }) => pairs);
}

function canPair(open: Open, rounds: number, budget: Budget): boolean {
  if (rounds === 0) return true;
  return someRound(open, budget, (pairs) => {
    // The order of later rounds is immaterial, so try only that in which slot 0's opponents rise.
    const opponent = pairs[0]?.[1] ?? 0;
    const rest = without(open, pairs).with(0, ((open[0] ?? 0) >> (opponent + 1)) << (opponent + 1));
    return canPair(rest, rounds - 1, budget);
  });
}

/** Whether any way to pair every slot is accepted, before the budget runs out. */
function someRound(open: Open, budget: Budget, accept: (pairs: Pair[]) => boolean): boolean {
  const lowest = (bits: number): number => 31 - Math.clz32(bits & -bits);
  const extend = (free: number, pairs: Pair[]): boolean => {
    if (free === 0) return accept(pairs);
    const a = lowest(free);
    for (let rest = (open[a] ?? 0) & free; rest !== 0 && budget.steps-- > 0; rest &= rest - 1) {
      const b = lowest(rest);
      if (extend(free & ~(1 << a) & ~(1 << b), [...pairs, [a, b]])) return true;
    }
    return false;
  };
  return extend((1 << open.length) - 1, []);
}
