import { gamesOf, ranksIn, type TournamentState } from '@istaka/tournament';
import type { Comparison } from './comparing.js';
import { LONGEST_COMMIT_MS, type Ledger, type Placed } from './ledger.js';
import { problem } from './problems.js';
import { resultsAt } from './standings.js';

const MOST_CROSSING_LEAVES = 5;

/**
 * The sizes of the log whose results the director may have had. An imported event's games are
 * stored together with its end, and a correction may be stored while it is being finished.
 */
function likelySizes(ledger: Ledger, { index, time, value }: Placed<TournamentState>): number[] {
  const near = ledger
    .placesOfGames(gamesOf(value).map(({ gameId }) => gameId))
    .filter((leaf) => Math.abs(leaf.time - time) < LONGEST_COMMIT_MS)
    .sort((one, other) => other.index - one.index);
  const together = near.find((leaf) => leaf.time <= time)?.index ?? 0;
  const crossing = near.filter((leaf) => leaf.index < index).slice(0, MOST_CROSSING_LEAVES);
  return [Math.max(index, together + 1), index, ...crossing.map((leaf) => leaf.index)];
}

function followsFromResults(ledger: Ledger, finish: Placed<TournamentState>): boolean {
  const { value: state } = finish;
  const logged = JSON.stringify(state.finalRanks);
  try {
    return likelySizes(ledger, finish).some(
      (size) => JSON.stringify(ranksIn(state, resultsAt(size, ledger, state))) === logged,
    );
  } catch {
    return false;
  }
}

/** The ranks with which a tournament was finished name its champion, whatever is corrected later. */
export function allFinalRanks(ledger: Ledger): Comparison[] {
  return [...ledger.finishes].map(([id, finish]) => () => {
    const message = `Tournament ${id} was finished with ranks that its results did not give`;
    return Promise.resolve(() =>
      followsFromResults(ledger, finish) ? [] : [problem('false-ranks', id, message)],
    );
  });
}
