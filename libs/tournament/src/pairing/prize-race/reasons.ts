import type { PlayerId } from '../../division.js';
import { isThreat } from './race-field.js';
import type { PrizeRace, RaceTerms, Runner } from './race.js';

type Explained = PrizeRace['reasons'][number];

/** Explains each table that holds a contender or a Gibsonized player, best table first. */
export function reasonsFor(
  tables: readonly (readonly PlayerId[])[],
  runners: readonly Runner[],
  terms: RaceTerms,
): Explained[] {
  const runnerOf = new Map(runners.map((runner) => [runner.player, runner]));
  const opponentOf = new Map(
    tables.flatMap(([one, other]) => [[one, other] as const, [other, one] as const]),
  );
  return runners.flatMap((higher) => {
    const lower = runnerOf.get(opponentOf.get(higher.player) ?? '');
    return lower && lower.place > higher.place ? (reasonFor(higher, lower, terms) ?? []) : [];
  });
}

function reasonFor(higher: Runner, lower: Runner, terms: RaceTerms): Explained | undefined {
  const [settled, other] = higher.status === 'gibsonized' ? [higher, lower] : [lower, higher];
  if (settled.status === 'gibsonized') {
    const isAtStake = other.status === 'contender' || other.status === 'long-shot';
    const code = isAtStake ? 'gibson-in-race' : 'gibson';
    return { players: [settled.player, other.player], code, place: settled.place };
  }
  if (higher.status !== 'contender') return undefined;
  const players = [higher.player, lower.player];
  if (lower.status !== 'contender') return { players, code: 'odd-contender', place: null };
  if (terms.roundsLeft === 1) return { players, code: 'last-round', place: null };
  if (higher.place > terms.prizes) return { players, code: 'both-chasing', place: lower.bestPlace };
  const code = isThreat(lower, higher, terms.prizes) ? 'can-catch' : 'nearest-contender';
  return { players, code, place: higher.place };
}
