import type { PlayoffBracket, PlayoffQuestion, RoundOfPlayoff } from '@istaka/contracts';
import {
  bracketOf,
  divisionAfterRound,
  numberedQuestions,
  scoringRulesOf,
  type GameResults,
  type PairedRound,
  type TournamentState,
} from '@istaka/tournament';

/** A division's playoff after so many rounds, or null if it had not begun. */
export function bracketView(
  state: TournamentState,
  number: number,
  results: GameResults,
  afterRound = Infinity,
): PlayoffBracket | null {
  const rounds = state.divisions[number - 1]?.rounds ?? [];
  if (!rounds.slice(0, afterRound).at(-1)?.playoff) return null;
  const division = divisionAfterRound(state, number, afterRound, results);
  const bracket = bracketOf(division, scoringRulesOf(state.rules));
  if (!bracket) return null;
  const { firstRound, seeds, champion, complete } = bracket;
  const questions: readonly PlayoffQuestion[] =
    afterRound < rounds.length ? [] : numberedQuestions(state, number, results);
  const matches = bracket.matches.map(({ name, sides, games, verdict }) => ({
    name,
    sides: sides.map(({ player, ...score }) => {
      return { entrant: Number(player), seed: seeds.indexOf(player) + 1, ...score };
    }),
    games: games.map(({ seats, ...where }) => ({
      ...where,
      seats: seats.map(({ player, score = null, forfeited = false }) => {
        return { entrant: Number(player), score, forfeited };
      }),
    })),
    winner: verdict && Number(verdict.winner),
    decidedBy: verdict?.decidedBy ?? null,
  }));
  return {
    ...{ firstRound, complete, matches, questions },
    seeds: seeds.map(Number),
    champion: champion === null ? null : Number(champion),
  };
}

export function playoffRoundView(playoff: PairedRound['playoff']): RoundOfPlayoff | null {
  if (!playoff) return null;
  const matches = playoff.matches.map(({ name, players, annulled = false }) => {
    return { name, entrants: players, annulled };
  });
  return { seeds: playoff.seeds, matches };
}
