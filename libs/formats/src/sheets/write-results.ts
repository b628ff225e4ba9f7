import {
  awardFor,
  DEFAULT_SCORING_RULES,
  playingSeats,
  unplayedOf,
  type Division,
  type PlayerId,
  type Round,
  type ScoringRules,
} from '@istaka/tournament';
import { tidy } from '../tidy.js';
import { written, type TournamentFile, type Writing } from '../tournament-file/file.js';
import type { Cell } from './grid.js';
import { writeCsv, type Separator } from './write-csv.js';

type Row = Record<string, Cell | undefined>;
type Names = Map<PlayerId, string>;

const ALWAYS = ['round', 'player1', 'score1', 'player2', 'score2'];
const COLUMNS = [
  ...['date', 'event', 'division', ...ALWAYS, 'player3', 'score3', 'player4', 'score4'],
  ...['place1', 'place2', 'place3', 'place4', 'kind', 'wins'],
];

export function writeResultsCsv(
  { name, date, divisions }: TournamentFile,
  rules: ScoringRules,
  separator: Separator,
): Writing {
  const named = divisions.map((division) => ({ division, names: distinctNames(division) }));
  const rows = named.flatMap(({ division, names }) =>
    rowsOf(division, names, rules).map((row): Row => ({
      date,
      event: name,
      division: division.name,
      ...row,
    })),
  );
  const columns = COLUMNS.filter(
    (column) => ALWAYS.includes(column) || rows.some((row) => row[column] !== undefined),
  );
  const cells = rows.map((row) => columns.map((column) => row[column]));
  return written(writeCsv([columns, ...cells], separator), {
    'spread-cap': rules.spreadCap !== undefined,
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

function rowsOf({ entrants, rounds }: Division, names: Names, rules: ScoringRules): Row[] {
  const rows = rounds.flatMap((round, at) =>
    rowsOfRound(round, names, rules).map((row): Row => ({ round: at + 1, ...row })),
  );
  const seen = new Set(rows.flatMap((row) => [row.player1, row.player2, row.player3, row.player4]));
  const round = Math.max(1, rounds.length);
  for (const { id, withdrawn } of entrants) {
    const player1 = names.get(id);
    if (withdrawn) rows.push({ round, player1, kind: 'withdrawn' });
    else if (!seen.has(player1)) rows.push({ round, player1, kind: 'missed' });
  }
  return rows;
}

function rowsOfRound(round: Round, names: Names, rules: ScoringRules): Row[] {
  const games = round.tables.map(playingSeats).filter((seats) => seats.length > 0);
  const usual = DEFAULT_SCORING_RULES.bye;
  return [
    ...games.map((seats): Row =>
      Object.fromEntries(
        seats.flatMap(({ player, score, place }, at) => [
          [`player${at + 1}`, names.get(player)],
          [`score${at + 1}`, score],
          [`place${at + 1}`, place],
        ]),
      ),
    ),
    ...unplayedOf(round).map((unplayed): Row => {
      const [{ kind }, player1] = [unplayed, names.get(unplayed.player)];
      const { wins, spread } = awardFor(unplayed, rules);
      const isUsual = kind === 'bye' && wins === usual.wins && spread === usual.spread;
      return isUsual ? { player1 } : { player1, score1: spread, kind, wins };
    }),
    ...(round.penalties ?? []).map(({ player, spread }): Row => ({
      player1: names.get(player),
      score1: spread,
      kind: 'penalty',
    })),
  ];
}
