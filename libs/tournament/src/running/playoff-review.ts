import { bracketOf, type Bracket } from '../playoff/bracket.js';
import { drawWithIds, qualifyingRounds } from '../playoff/playoff.js';
import { canBeSeeds, playoffSizeFor, qualifiersOf } from '../playoff/qualifying.js';
import { keeping, playoffQuestions, redrawing, type PlayoffQuestion } from '../playoff/review.js';
import { refuse, type Decision, type TournamentRefusal } from './decision.js';
import type { EntrantNumber, TournamentRules } from './events.js';
import { divisionOf, scoringRulesOf, type GameResults } from './results.js';
import type { TournamentState } from './state.js';

export interface PlayoffReview {
  readonly division: number;
  readonly decision: 'keep' | 'redraw';
  /** For a redraw: the director's own seeds, as when a reserve takes a qualifier's place. */
  readonly seeds?: readonly EntrantNumber[];
  /** What the director saw. A decision on anything else is refused. */
  readonly questions?: readonly PlayoffQuestion<EntrantNumber>[];
}

export function bracketIn(
  state: TournamentState,
  division: number,
  results: GameResults,
): Bracket | null {
  if (!state.divisions[division - 1]?.rounds.at(-1)?.playoff) return null;
  return bracketOf(divisionOf(state, division, results), scoringRulesOf(state.rules));
}

/** Of the draft that opens a playoff: those around the cut whom no tie-break parts. */
export function tiedAtCut(
  state: TournamentState,
  number: number,
  results: GameResults,
): EntrantNumber[] {
  const { rounds = [], draft } = state.divisions[number - 1] ?? {};
  if (!draft?.playoff || rounds.at(-1)?.playoff) return [];
  const { seeds, absent } = drawWithIds(draft.playoff, String);
  const [division, rules] = [divisionOf(state, number, results), scoringRulesOf(state.rules)];
  return qualifiersOf(division, rules, seeds.length, absent).tiedAtCut.map(Number);
}

export function numberedQuestions(
  state: TournamentState,
  division: number,
  results: GameResults,
): PlayoffQuestion<EntrantNumber>[] {
  return playoffQuestions(divisionOf(state, division, results), scoringRulesOf(state.rules)).map(
    ({ about, paired, due }) => ({ about, paired: paired.map(Number), due: due.map(Number) }),
  );
}

function textOf(questions: readonly PlayoffQuestion<unknown>[]): string {
  return questions.map(({ about, paired, due }) => [about, paired, due].join(' ')).join(';');
}

/** It seats nobody: a redraw shows in the next round that is drafted. */
export function reviewPlayoff(
  state: TournamentState,
  { division: number, decision, seeds, questions: seen }: PlayoffReview,
  results: GameResults,
): Decision {
  if (!state.divisions[number - 1]) return refuse('unknown-division');
  if (state.finalRanks && decision === 'redraw') return refuse('tournament-finished');
  const [division, rules] = [divisionOf(state, number, results), scoringRulesOf(state.rules)];
  const bracket = bracketOf(division, rules);
  if (!bracket) return refuse('playoff-not-started');
  const chosen = seeds?.map(String);
  if (chosen && (decision === 'keep' || !canBeSeeds(division, chosen, bracket.seeds.length))) {
    return refuse('wrong-seeds');
  }
  const questions = playoffQuestions(division, rules);
  const sameSeeds = (chosen ?? bracket.seeds).join() === bracket.seeds.join();
  if (questions.length === 0 && sameSeeds) return [];
  if (seen && textOf(seen) !== textOf(questions)) return refuse('version-conflict');
  const { annulled, ...draw } =
    decision === 'keep' ? keeping(bracket, questions) : redrawing(division, rules, bracket, chosen);
  const revision = { ...drawWithIds(draw, Number), annulled };
  return [{ type: 'PlayoffReviewed', data: { division: number, decision, revision } }];
}

/** The divisions that are to have a playoff, and have not played it to its end. */
export function undecidedPlayoffs(state: TournamentState, results: GameResults): number[] {
  if (!state.rules.playoff) return [];
  const rules = scoringRulesOf(state.rules);
  return state.divisions.flatMap((_, at) => {
    const division = divisionOf(state, at + 1, results);
    const isDone = bracketOf(division, rules)?.complete ?? playoffSizeFor(division, rules) === 0;
    return isDone ? [] : at + 1;
  });
}

/** A playoff that has begun may be changed only in ways that undo nothing that was played. */
export function refusalToChangePlayoff(
  state: TournamentState,
  rules: TournamentRules,
  results: GameResults,
): TournamentRefusal | null {
  for (const [at, { rounds }] of state.divisions.entries()) {
    const before = bracketIn(state, at + 1, results);
    if (!before) continue;
    const after = bracketIn({ ...state, rules }, at + 1, results);
    const isKept = before.matches.every(({ name, isPaired, verdict, games }) => {
      const match = after?.matches.find((each) => each.name === name);
      if (!isPaired) return true;
      const sameWinner = !verdict || verdict.winner === match?.verdict?.winner;
      // Whoever is paired in the next stage stays the winner, even of a match that is open again.
      const isUndone = match?.verdict?.decidedBy === 'pairing' && verdict?.decidedBy !== 'pairing';
      return sameWinner && !isUndone && match?.games.length === games.length;
    });
    const isSameSize = rules.playoff?.players === state.rules.playoff?.players;
    if (!isKept || !isSameSize || rules.rounds.length !== qualifyingRounds(rounds)) {
      return refuse('setting-locked', { reason: 'playoff' });
    }
  }
  return null;
}
