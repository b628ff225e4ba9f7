import {
  MATCH_NAMES,
  PLAYOFF_SIZES,
  type Division,
  type PairedMatch,
  type PlayerId,
  type Round,
  type Table,
} from '@istaka/tournament';
import { problem, type FileProblem } from '../tournament-file/problems.js';
import { textOfMatch, type ExportColumns } from './export-columns.js';
import type { RowInRound } from './rounds-from-dates.js';

const NO_ROUND: Round = { tables: [], unplayed: [], penalties: [] };

/** A division as its results give it, with what our own export adds: its entrants' facts and its playoff. */
export function withExportColumns(
  division: Division,
  rows: readonly RowInRound[],
  columns: ExportColumns,
  group: string,
  problems: FileProblem[],
): Division {
  if (!columns.settings) return division;
  const known = division.entrants.map((entrant) => ({
    entrant,
    ...columns.factsOf(group, entrant.name),
  }));
  const entrants = known
    .toSorted((a, b) => (a.entry ?? known.length + 1) - (b.entry ?? known.length + 1))
    .map(({ entrant, club, rating }) => ({ ...entrant, club, rating }));

  const { rules, plannedRounds = Infinity } = columns.settings;
  const inMatches = rows.filter(({ line }) => columns.matches.has(line));
  const length = inMatches.reduce(
    (most, { round }) => Math.max(most, round),
    division.rounds.length,
  );
  const hasBegun = rules.playoff && length > plannedRounds;
  const [early] = inMatches.filter(({ round }) => !hasBegun || round <= plannedRounds);
  if (early) problems.push(problem(early.line, 'match-before-playoff', { round: early.round }));
  if (!hasBegun) return { ...division, entrants };

  const seeded = known
    .filter(({ playoffSeed }) => playoffSeed)
    .sort((a, b) => (a.playoffSeed ?? 0) - (b.playoffSeed ?? 0));
  const isWhole = seeded.every(({ playoffSeed }, at) => playoffSeed === at + 1);
  if (!isWhole || !PLAYOFF_SIZES.some((size) => size === seeded.length)) {
    problems.push(problem((inMatches[0] ?? rows[0])?.line ?? 1, 'wrong-seeds', {}));
    return division;
  }
  const seeds = seeded.map(({ entrant }) => entrant.id);
  const ids = new Map(entrants.map(({ name, id }) => [name, id]));
  const absent = entrants.flatMap(({ id, withdrawn }) =>
    withdrawn && !seeds.includes(id) ? id : [],
  );
  const rounds = Array.from({ length }, (_, at): Round => {
    const round = division.rounds[at] ?? NO_ROUND;
    if (at < plannedRounds) return round;
    const own = inMatches.filter((row) => row.round === at + 1);
    const matches = matchesIn(own, columns, ids, seeds, problems);
    return {
      ...withForfeitsSeated(round, matches),
      playoff: { seeds, absent, overruled: [], matches },
    };
  });
  return { ...division, entrants, rounds };
}

/** A game is one row. A forfeit, or a round in which the match had no game, is one for each player. */
function matchesIn(
  rows: readonly RowInRound[],
  columns: ExportColumns,
  ids: ReadonlyMap<string, PlayerId>,
  seeds: readonly PlayerId[],
  problems: FileProblem[],
): PairedMatch[] {
  return MATCH_NAMES.flatMap((name) => {
    const own = rows.filter(({ line }) => columns.matches.get(line)?.name === name);
    const [first] = own;
    const label = first && columns.matches.get(first.line);
    if (!label) return [];
    const names = own.flatMap((row) => row.names);
    // The redraw that annulled a match may have taken away its players' seeds.
    const players = [...new Set(names.flatMap((each) => ids.get(each) ?? []))].filter(
      (player) => label.annulled || seeds.includes(player),
    );
    if (names.length !== 2 || players.length !== 2) {
      const facts = { value: textOfMatch(label), round: first.round };
      problems.push(problem(first.line, 'wrong-match', facts));
    }
    return { ...label, players };
  });
}

/** A match counts only games at a table, so its forfeits go back to one. */
function withForfeitsSeated(round: Round, matches: readonly PairedMatch[]): Round {
  const forfeits = round.unplayed.filter(({ kind }) => kind !== 'bye');
  const kinds = new Map(forfeits.map(({ player, kind }) => [player, kind]));
  const forfeited = matches.filter(({ players }) => players.every((player) => kinds.has(player)));
  const tables = forfeited.map(({ players }): Table => ({
    seats: players.map((player) => ({ player, forfeited: kinds.get(player) === 'forfeit-loss' })),
  }));
  const seated = new Set(forfeited.flatMap(({ players }) => players));
  return {
    ...round,
    tables: [...round.tables, ...tables],
    unplayed: round.unplayed.filter(({ player }) => !seated.has(player)),
  };
}
