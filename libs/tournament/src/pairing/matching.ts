import blossom from 'edmonds-blossom-fixed';

export type Pair = readonly [number, number];

/** An even number of slots, in the order in which neighbours make good opponents. */
export interface Field {
  readonly size: number;
  /** The last slot is the bye, and is within anyone's reach. */
  readonly endsInBye: boolean;
  /** A whole number, for `a < b`. */
  cost(a: number, b: number): number;
  /** A rematch, or a bye for someone who has had more than another. */
  isRepeat(a: number, b: number): boolean;
  areClubmates?(a: number, b: number): boolean;
  /** Level on wins. */
  areLevel(a: number, b: number): boolean;
}

export const DEFAULT_WINDOW = 32;
const BLOCK = 128;
/** Slots times reach. Clubmates may be past parting, so the search for their sake stops here. */
const WIDEST_FOR_CLUBS = 2 ** 15;

/** The cheapest way to pair every slot, looking further afield only for a repeat or clubmates. */
export function cheapestMatching(field: Field, window: number): Pair[] {
  let reach = Math.max(1, window);
  const isFault = ([a, b]: Pair): boolean | undefined =>
    field.isRepeat(a, b) || (field.size * reach <= WIDEST_FOR_CLUBS && field.areClubmates?.(a, b));
  const isClean = (pairs: Pair[]): boolean => !pairs.some(isFault);
  const blocks = blocksOf(field, reach);
  if (blocks.length > 1) {
    const pairs = blocks.flatMap(([from, to]) => matchWithin(field, from, to, reach));
    if (isClean(pairs)) return pairs;
  }
  for (; ; reach *= 2) {
    const pairs = matchWithin(field, 0, field.size, reach);
    if (reach >= field.size || isClean(pairs)) return pairs;
  }
}

/**
 * Matching takes quadratic time, so a large field is cut up. A cut has an even number above it and
 * a window of level players on each side, where no pair needs to cross to close a gap in wins.
 */
function blocksOf(field: Field, window: number): Pair[] {
  const blocks: Pair[] = [];
  let from = 0;
  for (let cut = BLOCK; cut + Math.max(window, BLOCK / 2) < field.size; cut += 2) {
    if (cut - from < Math.max(window, BLOCK)) continue;
    if (!field.areLevel(cut - window, cut + window - 1)) continue;
    blocks.push([from, cut]);
    from = cut;
  }
  return [...blocks, [from, field.size]];
}

function matchWithin(field: Field, from: number, to: number, window: number): Pair[] {
  const bye = field.endsInBye && to === field.size ? to - 1 : undefined;
  const edges: [number, number, number][] = [];
  const link = (a: number, b: number): number => edges.push([a - from, b - from, field.cost(a, b)]);
  for (let a = from; a < to; a++) {
    for (let b = a + 1; b < to && b <= a + window; b++) link(a, b);
    if (bye !== undefined && bye > a + window) link(a, bye);
  }
  const dearest = edges.reduce((most, [, , cost]) => Math.max(most, cost), 0);
  for (const edge of edges) edge[2] = dearest + 1 - edge[2];
  return blossom(edges, true).flatMap((mate, a): Pair[] =>
    mate > a ? [[a + from, mate + from]] : [],
  );
}
