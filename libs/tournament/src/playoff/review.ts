import type { Division, PlayerId } from '../division.js';
import type { ScoringRules } from '../standings/scoring-rules.js';
import { bracketOf, type Bracket } from './bracket.js';
import {
  revised,
  samePlayers,
  type Entitlement,
  type MatchName,
  type PlayoffRevision,
} from './playoff.js';
import { qualifiersOf } from './qualifying.js';

/** The results have changed since this was paired. It stays as it is until the director decides. */
export interface PlayoffQuestion<Id = PlayerId> extends Entitlement<Id> {
  readonly paired: readonly Id[];
}

const inSameOrder = (some: readonly PlayerId[], others: readonly PlayerId[]): boolean =>
  some.join() === others.join();

function seedsDue(division: Division, rules: ScoringRules, bracket: Bracket): readonly PlayerId[] {
  const { seeds } = qualifiersOf(division, rules, bracket.seeds.length, bracket.absent);
  // A disqualification can leave too few to fill the playoff. Its matches are then conceded.
  return seeds.length < bracket.seeds.length ? bracket.seeds : seeds;
}

/** What the director has yet to decide, earliest stage first. */
export function playoffQuestions(division: Division, rules: ScoringRules): PlayoffQuestion[] {
  const bracket = bracketOf(division, rules);
  if (!bracket) return [];
  const questions = bracket.matches.flatMap(({ name, isPaired, sides, due }): PlayoffQuestion[] => {
    const paired = sides.map(({ player }) => player);
    // A player who has lost their seed in a redraw is no longer among the sides.
    const isAsDue = paired.length === 2 && samePlayers(paired, due);
    return isPaired && !isAsDue ? [{ about: name, paired, due }] : [];
  });
  const due = seedsDue(division, rules, bracket);
  if (!inSameOrder(due, bracket.seeds)) {
    questions.unshift({ about: 'seeds', paired: bracket.seeds, due });
  }
  return questions.filter(
    ({ about, due }) =>
      !bracket.overruled.some((known) => known.about === about && inSameOrder(known.due, due)),
  );
}

/** The bracket stands. It is asked about again only if the results change again. */
export function keeping(bracket: Bracket, questions: readonly PlayoffQuestion[]): PlayoffRevision {
  const overruled = [
    ...bracket.overruled.filter((known) => !questions.some(({ about }) => about === known.about)),
    ...questions.map(({ about, due }) => ({ about, due })),
  ];
  return { seeds: bracket.seeds, absent: bracket.absent, overruled, annulled: [] };
}

/**
 * The bracket follows the results, or the director's own seeds. A match that keeps its players keeps
 * its games; any other is annulled, with those that followed from it.
 */
export function redrawing(
  division: Division,
  rules: ScoringRules,
  bracket: Bracket,
  chosen?: readonly PlayerId[],
): PlayoffRevision {
  const asked = playoffQuestions(division, rules).find(({ about }) => about === 'seeds');
  const seeds = chosen ?? asked?.due ?? bracket.seeds;
  const due = seedsDue(division, rules, bracket);
  const stageOf = (about: Entitlement['about']): number =>
    bracket.matches.find(({ name }) => name === about)?.stage ?? 0;

  const annulled: MatchName[] = [];
  let overruled: readonly Entitlement[] = [
    ...(inSameOrder(seeds, due) ? [] : [{ about: 'seeds', due } as const]),
    ...bracket.overruled.filter(
      ({ about }) => about !== 'seeds' && inSameOrder(seeds, bracket.seeds),
    ),
  ];
  for (;;) {
    const revision = { seeds, absent: bracket.absent, overruled, annulled };
    const rounds = revised(division.rounds, revision);
    const about = playoffQuestions({ ...division, rounds }, rules)[0]?.about;
    if (!about || about === 'seeds') return revision;
    annulled.push(about);
    overruled = overruled.filter((known) => stageOf(known.about) < stageOf(about));
  }
}
