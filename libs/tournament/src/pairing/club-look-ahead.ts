import { cheapestMatching, type Field, type Pair } from './matching.js';

/** Rounds run short once players have met half the field, which in a larger one takes 32. */
const LARGEST_FIELD = 64;
/** Dearer than any round without a repeat. */
const BARRED = 2 ** 42;

/**
 * Two clubs of nine that only ever meet each other leave two odd groups, and so a rematch. If `best`
 * leads that way, this sets pairs aside for the later rounds, and gives the cheapest round of the rest.
 */
export function withPairsForLater(field: Field, best: Pair[], laterRounds: number): Pair[] {
  if (field.size > LARGEST_FIELD || best.some(([a, b]) => field.isRepeat(a, b))) return best;
  const afterBest = roundsAfter(field, best, laterRounds).length;
  if (afterBest === laterRounds) return best;
  const later = roundsAfter(field, [], laterRounds + 1).slice(0, -1);
  if (later.length <= afterBest) return best;
  return cheapestMatching(barring(field, later.flat()), Infinity);
}

/** Up to `count` rounds without a repeat. They seat clubmates first, to spare the other pairs. */
function roundsAfter(field: Field, used: readonly Pair[], count: number): Pair[][] {
  const cost = (a: number, b: number): number => Number(!field.areClubmates?.(a, b));
  const rounds: Pair[][] = [];
  while (rounds.length < count) {
    const rest = barring({ ...field, cost }, [...used, ...rounds.flat()]);
    const pairs = cheapestMatching(rest, Infinity);
    if (pairs.some(([a, b]) => rest.isRepeat(a, b))) break;
    rounds.push(pairs);
  }
  return rounds;
}

function barring(field: Field, pairs: readonly Pair[]): Field {
  const barred = new Set(pairs.map(([a, b]) => a * field.size + b));
  const isRepeat = (a: number, b: number): boolean =>
    barred.has(a * field.size + b) || field.isRepeat(a, b);
  return { ...field, isRepeat, cost: (a, b) => (isRepeat(a, b) ? BARRED : field.cost(a, b)) };
}
