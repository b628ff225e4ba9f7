import type { FileProblem } from '@istaka/contracts';
import { isUnlikelyScore, placedSeats, type Division } from '@istaka/tournament';

const LISTED = 50;

/** The first 50. A game that has been read has no line, so these give its round, and line 0. */
export function unlikelyScoresIn(divisions: readonly Division[]): FileProblem[] {
  const warnings = divisions.flatMap(({ entrants, rounds }) => {
    const names = new Map(entrants.map(({ id, name }) => [id, name]));
    return rounds.flatMap(({ tables }, at) =>
      tables
        .flatMap(placedSeats)
        .filter(({ score }) => isUnlikelyScore(score))
        .map(({ player, score }) => {
          const facts = { player: names.get(player) ?? '', value: String(score), round: at + 1 };
          const message = `${facts.player} has the unlikely score ${facts.value} in round ${String(facts.round)}`;
          return { line: 0, code: 'unlikely-score-in-round', message, facts };
        }),
    );
  });
  return warnings.slice(0, LISTED);
}
