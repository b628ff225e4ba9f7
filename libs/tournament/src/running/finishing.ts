import { refuse, type Decision, type TournamentContext } from './decision.js';
import type { RoundAddress, TournamentEvent } from './events.js';
import { undecidedPlayoffs } from './playoff-review.js';
import { missingTables, standingsIn, type GameResults } from './results.js';
import { gamesOf, roundAt, roundsPaired, tableAt, type TournamentState } from './state.js';

function everyRound({ divisions }: TournamentState): RoundAddress[] {
  return divisions.flatMap(({ rounds }, division) =>
    rounds.map((_, round) => ({ division: division + 1, round: round + 1 })),
  );
}

/** Whoever had not joined an online game when it lapsed forfeits it. Any others play on. */
export function noteNoShows(
  state: TournamentState,
  { results, newGameId }: TournamentContext,
): TournamentEvent[] {
  return gamesOf(state).flatMap(({ gameId, entrants, ...at }): TournamentEvent[] => {
    const result = results.get(gameId);
    const table = tableAt(state, at);
    if (result?.kind !== 'lapsed' || !table) return [];
    const forfeits = table.entrants.filter((entrant) => !result.joined[entrants.indexOf(entrant)]);
    return [{ type: 'ForfeitsSet', data: { ...at, forfeits, gameId: newGameId() } }];
  });
}

export function noteCompletedRounds(
  state: TournamentState,
  results: GameResults,
): TournamentEvent[] {
  return everyRound(state)
    .filter(
      (at) => !roundAt(state, at)?.completed && missingTables(state, at, results).length === 0,
    )
    .map((data) => ({ type: 'RoundCompleted', data }));
}

/** Each ranked entrant's number and rank, division by division. */
export function ranksIn(
  state: TournamentState,
  results: GameResults,
): (readonly [number, number])[] {
  return state.divisions
    .flatMap((_, at) => standingsIn(state, at + 1, results))
    .flatMap(({ player, rank }) => (rank === null ? [] : [[Number(player), rank] as const]));
}

export function finish(
  state: TournamentState,
  results: GameResults,
  openDisputes: number,
  withoutPlayoff = false,
): Decision {
  if (state.finalRanks) return [];
  if (roundsPaired(state) === 0) return refuse('tournament-not-started');
  for (const at of everyRound(state)) {
    const tables = missingTables(state, at, results);
    if (tables.length > 0) return refuse('results-missing', { round: at.round, tables });
  }
  if (openDisputes > 0) return refuse('dispute-open');
  if (!withoutPlayoff && undecidedPlayoffs(state, results).length > 0) {
    return refuse('playoff-undecided');
  }
  const ranks = ranksIn(state, results);
  return [...noteCompletedRounds(state, results), { type: 'TournamentFinished', data: { ranks } }];
}

/** Games that were played stay played, so an event that has begun is finished early instead. */
export function cancel(state: TournamentState): Decision {
  if (roundsPaired(state) > 0) return refuse('tournament-started');
  return state.cancelled ? [] : [{ type: 'TournamentCancelled', data: {} }];
}
