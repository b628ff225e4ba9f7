import { drawOf, dueForBye } from './byes.js';
import { withPairsForLater } from './club-look-ahead.js';
import { fieldOf, playersOf, type Candidate } from './field.js';
import type { History } from './history.js';
import { withLookAhead } from './look-ahead.js';
import { cheapestMatching, DEFAULT_WINDOW } from './matching.js';
import type { Draw, PairingRequest } from './pairing.js';

/** Assumed when the length of the event is not known. */
const USUAL_ROUNDS_LEFT = 4;

export function swiss(
  ranked: readonly Candidate[],
  history: History,
  request: PairingRequest,
): Draw {
  const due = ranked.length % 2 === 1 ? dueForBye(ranked, history) : undefined;
  const order = [
    ...topHalfAgainstBottom(ranked.filter(({ player }) => player !== due)),
    ...ranked.filter(({ player }) => player === due),
  ];
  return drawOf(matchNeighbours(order, history, request), ranked, history);
}

/** Pairs neighbours in this order, as far as rematches, byes, clubs, wins and starts allow. */
export function matchNeighbours(
  order: readonly Candidate[],
  history: History,
  { window = DEFAULT_WINDOW, roundsLeft = USUAL_ROUNDS_LEFT, clubs = [] }: PairingRequest,
): string[][] {
  const field = fieldOf(order, history, clubs);
  const pairs = withLookAhead(field, cheapestMatching(field, window), roundsLeft - 1);
  return playersOf(
    order,
    clubs.length > 0 ? withPairsForLater(field, pairs, roundsLeft - 1) : pairs,
  );
}

/**
 * Interleaves the halves of each group that is level on wins, so that the best do not meet first.
 * The last of an odd group comes next to the first of the group below.
 */
function topHalfAgainstBottom(ranked: readonly Candidate[]): Candidate[] {
  const order: Candidate[] = [];
  for (const wins of new Set(ranked.map((candidate) => candidate.wins))) {
    const group = ranked.filter((candidate) => candidate.wins === wins);
    order.push(...group.splice(0, order.length % 2));
    const top = group.splice(0, Math.floor(group.length / 2));
    order.push(...top.flatMap((candidate) => [candidate, ...group.splice(0, 1)]), ...group);
  }
  return order;
}
