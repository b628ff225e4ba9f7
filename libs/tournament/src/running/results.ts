import type { Division, PlayerId, Round, Table } from '../division.js';
import { playoffWithIds } from '../playoff/playoff.js';
import type { ScoringRules } from '../standings/scoring-rules.js';
import { standingsOf, type Standing } from '../standings/standings.js';
import { missingResults } from '../table.js';
import type { Figures, PairedRound, PairedTable, RoundAddress, TournamentRules } from './events.js';
import {
  disqualificationOf,
  everPaired,
  playersAt,
  roundAt,
  type TournamentState,
} from './state.js';

export type GameResult =
  | ({ readonly kind: 'played' } & Figures)
  /** `opened` is a game at a real board that has no move, dispute or result yet. */
  | { readonly kind: 'opened' | 'underway' | 'void' }
  | { readonly kind: 'lapsed'; readonly joined: readonly boolean[] };

/** By game id. A game that has not begun is left out. */
export type GameResults = ReadonlyMap<string, GameResult>;

export function scoringRulesOf(rules: TournamentRules): ScoringRules {
  const { bye, forfeitWin, forfeitLoss, tieBreaks, spreadCap, playoff, lostGameSpread } = rules;
  const awards = { bye, forfeitWin, forfeitLoss };
  return { ...awards, tieBreaks, spreadCap: spreadCap ?? undefined, lostGameSpread, playoff };
}

/** What pairing and standings work on. Its player ids are entrant numbers, and it has no names. */
export function divisionOf(state: TournamentState, number: number, results: GameResults): Division {
  const paired = everPaired(state);
  const entrants = state.entrants
    .filter((entry) => entry.division === number)
    .filter((entry) => entry.status !== 'registered' || paired.has(entry.number))
    .map(({ number, rating, status }) => {
      const entrant = { id: String(number), name: '', rating, withdrawn: status !== 'checked-in' };
      return disqualificationOf(state, number) ? { ...entrant, disqualified: true } : entrant;
    });
  const forfeiting = entrants.flatMap(({ id }) =>
    disqualificationOf(state, Number(id))?.games === 'forfeit' ? id : [],
  );
  const rounds = (state.divisions[number - 1]?.rounds ?? [])
    .map((round) => withResults(round, results))
    .map((round) => (forfeiting.length > 0 ? forfeitedBy(forfeiting, round) : round));
  return { name: '', entrants, rounds };
}

/** As if these players had come to no table. Any others keep their scores, and their order. */
function forfeitedBy(players: readonly PlayerId[], round: Round): Round {
  const tables = round.tables.map((table): Table => {
    if (!table.seats.some(({ player }) => players.includes(player))) return table;
    const others = table.seats.filter((seat) => !seat.forfeited && !players.includes(seat.player));
    const seats = table.seats.map((seat) => {
      const { player, place } = seat;
      const isOther = others.includes(seat);
      if (!isOther || others.length < 2) return { player, forfeited: !isOther };
      const ahead = others.filter((other) => (other.place ?? 0) < (place ?? 0));
      return { ...seat, place: place && ahead.length + 1 };
    });
    return { ...table, seats };
  });
  return { ...round, tables };
}

export function standingsIn(
  state: TournamentState,
  division: number,
  results: GameResults,
): Standing[] {
  return standingsOf(divisionOf(state, division, results), scoringRulesOf(state.rules));
}

export function missingTables(
  state: TournamentState,
  at: RoundAddress,
  results: GameResults,
): number[] {
  const round = roundAt(state, at);
  return round ? missingResults([withResults(round, results)]).map(({ table }) => table) : [];
}

export function figuresAt(table: PairedTable, results: GameResults): Figures | null {
  const result = results.get(table.gameId);
  if (result?.kind !== 'played') return null;
  return table.ruled && sameNumbers(table.ruled.scores, result.scores) ? table.ruled : result;
}

export function owesResult({ gameId }: { gameId: string }, results: GameResults): boolean {
  const kind = results.get(gameId)?.kind;
  return kind !== 'played' && kind !== 'void';
}

/** Whether replacing the table's game would throw play away. */
export function hasPlay({ gameId }: PairedTable, results: GameResults): boolean {
  const kind = results.get(gameId)?.kind;
  return kind === 'played' || kind === 'underway';
}

export function sameNumbers(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((value, at) => value === b[at]);
}

export function placesFollowScores({ scores, places }: Figures): boolean {
  return sameNumbers(
    places,
    scores.map((own) => 1 + scores.filter((other) => other > own).length),
  );
}

function withResults(round: PairedRound, results: GameResults): Round {
  const { tables, byes, penalties = [], playoff } = round;
  return {
    ...(playoff && { playoff: playoffWithIds(playoff, String) }),
    tables: tables.map((table) => tableWith(table, results)),
    unplayed: byes.map(({ entrant, award }) => ({
      player: String(entrant),
      kind: 'bye',
      ...award,
    })),
    penalties: penalties.map(({ entrant, spread }) => ({ player: String(entrant), spread })),
  };
}

function tableWith(table: PairedTable, results: GameResults): Table {
  if (results.get(table.gameId)?.kind === 'void') return { seats: [] };
  const playing = playersAt(table);
  const figures = figuresAt(table, results);
  const places = figures && !placesFollowScores(figures) ? figures.places : [];
  const seats = table.entrants.map((entrant) => ({
    player: String(entrant),
    score: figures?.scores[playing.indexOf(entrant)],
    place: places[playing.indexOf(entrant)],
    forfeited: table.forfeits.includes(entrant),
  }));
  return { seats, starterUnknown: table.starterUnknown ?? false };
}
