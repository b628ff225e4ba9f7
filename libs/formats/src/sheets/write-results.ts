import {
  awardFor,
  DEFAULT_SCORING_RULES,
  matchAmong,
  playersOf,
  playingSeats,
  qualifyingRounds,
  unplayedOf,
  type Division,
  type PlayerId,
  type Round,
  type ScoringRules,
} from '@istaka/tournament';
import { tidy } from '../tidy.js';
import { written, type TournamentFile, type Writing } from '../tournament-file/file.js';
import { EXPORT_COLUMNS, textOfMatch, type PlayerFacts } from './export-columns.js';
import type { Cell } from './grid.js';
import { cellsOfSettings } from './settings-columns.js';
import { writeCsv, type Separator } from './write-csv.js';

type Row = Record<string, Cell | undefined>;
type Names = Map<PlayerId, string>;

const ALWAYS = ['round', 'player1', 'score1', 'player2', 'score2'];
const COLUMNS = [
  ...['date', 'event', 'division', ...ALWAYS, 'player3', 'score3', 'player4', 'score4'],
  ...['place1', 'place2', 'place3', 'place4', 'kind', 'wins'],
  ...EXPORT_COLUMNS,
];

export function writeResultsCsv(
  { name, date, divisions, plannedRounds }: TournamentFile,
  rules: ScoringRules,
  separator: Separator,
): Writing {
  const named = divisions.map((division) => ({ division, names: distinctNames(division) }));
  const beforePlayoff = Math.max(1, ...divisions.map(({ rounds }) => qualifyingRounds(rounds)));
  const settings = cellsOfSettings({
    rules,
    plannedRounds: plannedRounds ?? (rules.playoff && beforePlayoff),
  });
  const rows = named.flatMap(({ division, names }) =>
    withPlayerFacts(rowsOf(division, names, rules), division, names).map((row): Row => ({
      date,
      event: name,
      division: division.name,
      ...row,
      ...settings,
    })),
  );
  const columns = COLUMNS.filter(
    (column) => ALWAYS.includes(column) || rows.some((row) => row[column] !== undefined),
  );
  const cells = rows.map((row) => columns.map((column) => row[column]));
  return written(writeCsv([columns, ...cells], separator), {
    names: named.some(({ division, names }) =>
      division.entrants.some(({ id, name }) => names.get(id) !== tidy(name)),
    ),
  });
}

/** A sheet knows a player by name alone, so the second Ayşe Kaya becomes "Ayşe Kaya (2)". */
function distinctNames({ entrants }: Division): Names {
  const taken = new Set<string>();
  return new Map(
    entrants.map(({ id, name }) => {
      let distinct = tidy(name);
      for (let n = 2; taken.has(distinct); n++) distinct = `${tidy(name)} (${n})`;
      taken.add(distinct);
      return [id, distinct];
    }),
  );
}

function withPlayerFacts(
  rows: readonly Row[],
  { entrants, rounds }: Division,
  names: Names,
): Row[] {
  const seeds = rounds.at(-1)?.playoff?.seeds ?? [];
  const factsOf = new Map<Cell | undefined, PlayerFacts>(
    entrants.map(({ id, club, rating }, at) => [
      names.get(id),
      {
        club,
        rating: rating && Math.max(0, Math.round(rating)),
        entry: at + 1,
        playoffSeed: seeds.indexOf(id) + 1 || undefined,
      },
    ]),
  );
  return rows.map((row) => {
    const cells = [1, 2, 3, 4].flatMap((seat) =>
      Object.entries<Cell | undefined>({ ...factsOf.get(row[`player${seat}`]) }).map(
        ([fact, value]) => [`${fact}${seat}`, value] as const,
      ),
    );
    return { ...row, ...Object.fromEntries(cells) };
  });
}

function rowsOf({ entrants, rounds }: Division, names: Names, rules: ScoringRules): Row[] {
  const rows = rounds.flatMap((round, at) =>
    rowsOfRound(round, names, rules).map((row): Row => ({ round: at + 1, ...row })),
  );
  const seen = new Set(rows.flatMap((row) => [row.player1, row.player2, row.player3, row.player4]));
  const round = Math.max(1, rounds.length);
  for (const { id, withdrawn, disqualified } of entrants) {
    const player1 = names.get(id);
    if (withdrawn) rows.push({ round, player1, kind: disqualified ? 'disqualified' : 'withdrawn' });
    else if (!seen.has(player1)) rows.push({ round, player1, kind: 'missed' });
  }
  return rows;
}

function rowsOfRound(round: Round, names: Names, rules: ScoringRules): Row[] {
  const games = round.tables.map(playingSeats).filter((seats) => seats.length > 0);
  // A bare row is a win by 50 to every reader, and a bye under the sheet's own rules to ours.
  const usual = [DEFAULT_SCORING_RULES.bye, rules.bye];
  const seated = round.tables.flatMap((table) => matchAmong(round.playoff, playersOf(table)) ?? []);
  const waiting = round.playoff?.matches.filter((match) => !seated.includes(match)) ?? [];
  const matchOf = (player: PlayerId | undefined): Row => {
    const match = seated.find(({ players }) => players.some((each) => each === player));
    return { playoffMatch: match && textOfMatch(match) };
  };
  return [
    ...games.map((seats): Row => ({
      ...Object.fromEntries(
        seats.flatMap(({ player, score, place }, at): [string, Cell | undefined][] => [
          [`player${at + 1}`, names.get(player)],
          [`score${at + 1}`, score],
          [`place${at + 1}`, place],
        ]),
      ),
      ...matchOf(seats[0]?.player),
    })),
    ...waiting.flatMap((match) =>
      match.players.map((player): Row => {
        return { player1: names.get(player), kind: 'missed', playoffMatch: textOfMatch(match) };
      }),
    ),
    ...unplayedOf(round).map((unplayed): Row => {
      const [{ kind }, player1] = [unplayed, names.get(unplayed.player)];
      const { wins, spread } = awardFor(unplayed, rules);
      const isUsual =
        kind === 'bye' && usual.every((bye) => bye.wins === wins && bye.spread === spread);
      return isUsual
        ? { player1 }
        : { player1, score1: spread, kind, wins, ...matchOf(unplayed.player) };
    }),
    ...(round.penalties ?? []).map(({ player, spread }): Row => ({
      player1: names.get(player),
      score1: spread,
      kind: 'penalty',
    })),
  ];
}
