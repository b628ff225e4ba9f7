import { qualifyingRounds } from '../playoff/playoff.js';
import { refuse, type Decision } from './decision.js';
import type { TournamentEvent, TournamentRules } from './events.js';
import { refusalToChangePlayoff } from './playoff-review.js';
import type { GameResults } from './results.js';
import { roundsPaired, type TournamentState } from './state.js';

export interface Configuration {
  readonly rules: TournamentRules;
  readonly divisions: number;
  /** For each division as it is, its number from now on, or null if it is dropped. Left out, unchanged. */
  readonly renumbered?: readonly (number | null)[];
  /** By player id, today's or the seeding list's. They become the seeding, until the first round is out. */
  readonly ratings: ReadonlyMap<string, number>;
}

/** Games have been created, and a round paired, under these. */
const FIXED_ONCE_STARTED = ['mode', 'rated', 'lexicon', 'game', 'seedingList'] as const;

export function configure(
  state: TournamentState,
  { rules, divisions, renumbered, ratings }: Configuration,
  results: GameResults,
): Decision {
  const paired = roundsPaired(state);
  const changed = FIXED_ONCE_STARTED.find((key) => !alike(rules[key], state.rules[key]));
  if (paired > 0 && changed) return refuse('setting-locked', { reason: changed });
  if (state.divisions.some(({ rounds }) => rules.rounds.length < qualifyingRounds(rounds))) {
    return refuse('setting-locked', { reason: 'rounds' });
  }
  const undoesPlayoff = refusalToChangePlayoff(state, rules, results);
  if (undoesPlayoff) return undoesPlayoff;
  const numberOf = (division: number): number =>
    renumbered ? (renumbered[division - 1] ?? Infinity) : division;
  const movesPairings = state.divisions.some(
    ({ rounds, draft }, at) => numberOf(at + 1) !== at + 1 && (rounds.length > 0 || draft),
  );
  if (movesPairings || state.entrants.some(({ division }) => numberOf(division) > divisions)) {
    return refuse('setting-locked', { reason: 'divisions' });
  }

  const events: TournamentEvent[] = [{ type: 'RulesChanged', data: { rules, divisions } }];
  const entrants = state.entrants.flatMap((entry) => {
    const isFixed = paired > 0 || entry.seededByHand;
    const rating = isFixed ? entry.rating : (ratings.get(entry.playerId) ?? entry.rating);
    const division = numberOf(entry.division);
    return rating === entry.rating && division === entry.division
      ? []
      : { ...entry, rating, division };
  });
  if (entrants.length > 0) events.push({ type: 'EntrantsChanged', data: { entrants } });
  return events;
}

/** Deep equality that ignores the order of keys, which storage does not keep. */
function alike(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  return Object.keys({ ...a, ...b }).every((key) =>
    alike(Reflect.get(a, key), Reflect.get(b, key)),
  );
}
