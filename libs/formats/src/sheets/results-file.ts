import type { Division, SpreadPenalty, Table, Unplayed } from '@istaka/tournament';
import {
  DEFAULT_DIVISION,
  MOST_PLAYERS,
  MOST_RESULTS,
  MOST_ROUNDS,
  type TournamentReading,
} from '../tournament-file/file.js';
import { byLine, problem, unreadable, type FileProblem } from '../tournament-file/problems.js';
import type { Source } from '../tournament-file/text.js';
import { duplicateProblems } from './duplicates.js';
import { ExportColumns } from './export-columns.js';
import { withExportColumns } from './exported-division.js';
import { scanResultRows, type ResultRow } from './results.js';
import { withRounds, type RowInRound } from './rounds-from-dates.js';

/** A results sheet as an event. If it holds several, each of their divisions is named after both. */
export function readResultsSheet(source: Source): TournamentReading {
  const groups = new Map<string, ResultRow[]>();
  const events = new Set<string | undefined>();
  let date: string | undefined;
  let firstWithoutRound: number | undefined;
  const columns = new ExportColumns();
  const scan = scanResultRows(source, (row, cells) => {
    const key = `${row.event ?? ''}\n${row.division ?? ''}`;
    columns.read(cells, key);
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
    events.add(row.event);
    if (row.round === null) firstWithoutRound ??= row.line;
    if (row.date !== undefined && row.date > (date ?? '')) date = row.date;
  });
  if (!scan.ok) return scan;

  const problems: FileProblem[] = [];
  const divisions: Division[] = [];
  let size = 0;
  for (const [key, rows] of groups) {
    const parts = key.split('\n').slice(events.size > 1 ? 0 : 1);
    const name = parts.filter((part) => part !== '').join(' / ') || DEFAULT_DIVISION;
    const inRounds = withRounds(rows, problems);
    const results = divisionFrom(name, inRounds, problems, scan.warnings);
    const division =
      problems.length > 0 ? results : withExportColumns(results, inRounds, columns, key, problems);
    divisions.push(division);
    size += division.entrants.length * division.rounds.length;
    if (size > MOST_RESULTS) {
      return unreadable([problem(rows[0]?.line ?? 1, 'too-many-results', { limit: MOST_RESULTS })]);
    }
  }
  if (problems.length > 0) return unreadable(problems);
  if (firstWithoutRound) scan.warnings.push(problem(firstWithoutRound, 'rounds-from-dates', {}));
  const name = events.size === 1 ? [...events][0] : undefined;
  return {
    ok: true,
    file: { name, date, divisions, ...columns.settings },
    warnings: byLine(scan.warnings),
  };
}

interface OpenRound {
  readonly tables: Table[];
  readonly unplayed: Unplayed[];
  readonly penalties: SpreadPenalty[];
}

function divisionFrom(
  name: string,
  rows: readonly RowInRound[],
  problems: FileProblem[],
  warnings: FileProblem[],
): Division {
  const players = new Map<string, { id: string; name: string; line: number }>();
  const gone = new Map<string, { withdrawn: true; disqualified?: true }>();
  const rounds: OpenRound[] = [];
  const seatedAt = new Map<string, number>();

  for (const row of rows) {
    const { line, kind, round } = row;
    const ids = row.names.map((name) => {
      const player = players.get(name) ?? { id: String(players.size + 1), name, line };
      players.set(name, player);
      return player.id;
    });
    if (round > MOST_ROUNDS || players.size > MOST_PLAYERS) {
      const excess = round > MOST_ROUNDS ? 'too-many-rounds' : 'too-many-players';
      problems.push(
        problem(line, excess, { limit: round > MOST_ROUNDS ? MOST_ROUNDS : MOST_PLAYERS }),
      );
      break;
    }
    for (const id of ids) {
      if (kind === 'withdrawn') gone.set(id, { ...gone.get(id), withdrawn: true });
      if (kind === 'disqualified') gone.set(id, { withdrawn: true, disqualified: true });
    }
    if (kind === 'withdrawn' || kind === 'disqualified' || kind === 'missed') continue;

    for (const player of kind === 'penalty' ? [] : row.names) {
      const otherLine = seatedAt.get(`${round} ${player}`);
      if (otherLine) problems.push(problem(line, 'plays-twice', { player, round, otherLine }));
      seatedAt.set(`${round} ${player}`, line);
    }
    while (rounds.length < round) rounds.push({ tables: [], unplayed: [], penalties: [] });
    const open = rounds[round - 1];
    if (open) enter(open, { ...row, kind }, ids);
  }

  warnings.push(...duplicateProblems([...players.values()]));
  const entrants = [...players.values()].map(({ id, name }) => ({ id, name, ...gone.get(id) }));
  return { name, entrants, rounds };
}

function enter(
  round: OpenRound,
  {
    kind,
    scores,
    places,
    wins,
  }: ResultRow & { kind: Exclude<ResultRow['kind'], 'withdrawn' | 'disqualified' | 'missed'> },
  ids: string[],
): void {
  const [[player = ''], [spread]] = [ids, scores];
  if (kind === 'penalty') round.penalties.push({ player, spread: spread ?? 0 });
  else if (kind !== 'game' && kind !== 'pending')
    round.unplayed.push({ player, kind, wins, spread });
  else {
    const seats = ids.map((player, at) => ({ player, score: scores[at], place: places?.[at] }));
    round.tables.push({ seats });
  }
}
