import { refuse, type Decision, type TournamentRefusal } from './decision.js';
import type { EntrantNumber, TableAddress } from './events.js';
import { owesResult, sameNumbers, type GameResults } from './results.js';
import { entryOf, gamesOf, tableAt, type TournamentGame, type TournamentState } from './state.js';

export interface TypedSlip {
  readonly scores: readonly { readonly entrant: EntrantNumber; readonly score: number }[];
  readonly round?: number;
  readonly confirmed?: boolean;
}

export interface MatchedSlip {
  readonly game: TournamentGame;
  /** Seat by seat, as is `recorded`. */
  readonly entered: readonly number[];
  readonly recorded: readonly number[] | null;
}

/** What a dropped or a doubled digit looks like. Nobody types a minus sign by accident. */
export function isUnlikelyScore(score: number): boolean {
  return (score >= 0 && score < 100) || Math.abs(score) > 900;
}

/**
 * The only games whose results bear on a slip: its players' own, and those of the rounds that it may be
 * in or may complete. So a slip costs no more in round 20 than in round 1.
 */
export function gamesBearingOn(state: TournamentState, slip: TypedSlip): TournamentGame[] {
  const first = slip.scores[0]?.entrant ?? 0;
  const own = entryOf(state, first)?.division;
  const isOpen = state.divisions.map(({ rounds }, division) =>
    rounds.map(
      ({ completed }, at) =>
        !completed || (division + 1 === own && at + 1 === (slip.round ?? rounds.length)),
    ),
  );
  return gamesOf(state).filter(
    ({ division, round, entrants }) =>
      isOpen[division - 1]?.[round - 1] || entrants.includes(first),
  );
}

/** Finds the game that a slip is of. */
export function matchSlip(
  state: TournamentState,
  slip: TypedSlip,
  results: GameResults,
): MatchedSlip | TournamentRefusal {
  if (state.rules.mode === 'online') return refuse('online-round');
  const scores = new Map(slip.scores.map(({ entrant, score }) => [entrant, score]));
  if (scores.size < slip.scores.length) return refuse('duplicate-player');
  const strangers = [...scores.keys()].filter((entrant) => !entryOf(state, entrant));
  if (strangers.length > 0) return refuse('unknown-entrant', { entrants: strangers });

  const [first = 0] = scores.keys();
  const paired = state.divisions[(entryOf(state, first)?.division ?? 0) - 1]?.rounds.length ?? 0;
  const own = gamesOf(state).filter(({ entrants }) => entrants.includes(first));
  const fits = ({ entrants }: TournamentGame): boolean =>
    entrants.length === scores.size && entrants.every((entrant) => scores.has(entrant));
  const owed = own.find((game) => fits(game) && owesResult(game, results));
  const round = slip.round ?? owed?.round ?? paired;
  if (round < 1 || round > paired) return refuse('unknown-round');
  const game = own.find((each) => each.round === round);
  if (!game || !fits(game)) {
    return refuse('wrong-opponent', { round, entrants: game?.entrants ?? [] });
  }

  const result = results.get(game.gameId);
  if (result?.kind === 'void') return refuse('already-void');
  const entered = game.entrants.map((entrant) => scores.get(entrant) ?? 0);
  return { game, entered, recorded: result?.kind === 'played' ? result.scores : null };
}

/** A slip typed twice would otherwise become the result of the same players' next game. */
function isResultElsewhere(
  state: TournamentState,
  { scores }: TypedSlip,
  results: GameResults,
): boolean {
  return gamesOf(state).some(({ gameId, entrants }) => {
    const result = results.get(gameId);
    return (
      result?.kind === 'played' &&
      scores.every(({ entrant, score }) => result.scores[entrants.indexOf(entrant)] === score)
    );
  });
}

/** The first slip is the result. A later one never overwrites it. */
export function enterSlip(state: TournamentState, slip: TypedSlip, results: GameResults): Decision {
  const matched = matchSlip(state, slip, results);
  if ('ok' in matched) return matched;
  const { entered, recorded } = matched;
  const { entrants, ...data } = matched.game;
  const rivals = state.rivalSlips.filter(({ gameId }) => gameId === data.gameId);
  const known = [recorded ?? [], ...rivals.map(({ scores }) => scores)];
  if (known.some((scores) => sameNumbers(scores, entered))) return [];

  if (!recorded && !slip.round && !slip.confirmed && isResultElsewhere(state, slip, results)) {
    return refuse('same-as-earlier');
  }
  const queried = slip.scores.filter(({ score }) => isUnlikelyScore(score));
  if (queried.length > 0 && !slip.confirmed) {
    return refuse('unlikely-score', { entrants: queried.map(({ entrant }) => entrant) });
  }
  return recorded
    ? [{ type: 'RivalSlipEntered', data: { ...data, scores: entered } }]
    : [{ type: 'SlipAccepted', data }];
}

export function clearRivalSlips(state: TournamentState, at: TableAddress): Decision {
  const gameId = tableAt(state, at)?.gameId;
  if (!gameId) return refuse('unknown-round');
  const { division, round, table } = at;
  return state.rivalSlips.some((slip) => slip.gameId === gameId)
    ? [{ type: 'RivalSlipsCleared', data: { division, round, table, gameId } }]
    : [];
}
