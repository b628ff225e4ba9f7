import type { Division, Round, Seat, SpreadPenalty, Table, Unplayed } from '@istaka/tournament';
import { MOST_PLAYERS, MOST_ROUNDS } from './file.js';
import { problem, type FileProblem } from './problems.js';
import { isByeName } from './text.js';

/** Both `.t` and `.TOU` give each player a row, so every game is recorded twice. */
export interface PlayerRow {
  readonly line: number;
  readonly name: string;
  readonly rating?: number;
  readonly withdrawn?: boolean;
  /** A missed round is undefined. */
  readonly rounds: readonly (GameCell | Omit<Unplayed, 'player'> | undefined)[];
  readonly penalties?: readonly number[];
}

export interface GameCell {
  readonly kind: 'game';
  /** The opponent's row, from 1. */
  readonly opponent: number;
  readonly score?: number;
  readonly starts?: boolean;
  /** 1, ½ or 0, where the file says so apart from the scores. */
  readonly won?: number;
}

interface Side {
  readonly id: string;
  readonly row: PlayerRow;
  readonly cell: GameCell;
}

export function excessOf(rows: readonly PlayerRow[]): FileProblem[] {
  const extra = rows[MOST_PLAYERS];
  if (extra) return [problem(extra.line, 'too-many-players', { limit: MOST_PLAYERS })];
  const long = rows.find(({ rounds }) => rounds.length > MOST_ROUNDS);
  return long ? [problem(long.line, 'too-many-rounds', { limit: MOST_ROUNDS })] : [];
}

/** Joins the two records of each game, and adds to `warnings` whatever does not fit. */
export function divisionFrom(name: string, rows: PlayerRow[], warnings: FileProblem[]): Division {
  const byes = new Set(rows.filter((row) => isByeName(row.name)));
  for (const row of byes) warnings.push(problem(row.line, 'bye-as-player', { player: row.name }));
  const entrants = rows.flatMap((row, at) => {
    const { name, rating, withdrawn } = row;
    const known = { ...(rating ? { rating } : {}), ...(withdrawn && { withdrawn }) };
    return byes.has(row) ? [] : [{ id: String(at + 1), name, ...known }];
  });
  const length = Math.max(0, ...rows.map(({ rounds }) => rounds.length));
  const rounds = Array.from({ length }, (_, at) => roundFrom(rows, byes, at + 1, warnings));
  return { name, entrants, rounds };
}

function roundFrom(
  rows: PlayerRow[],
  byes: Set<PlayerRow>,
  round: number,
  warnings: FileProblem[],
): Round {
  const tables: Table[] = [];
  const unplayed: Unplayed[] = [];
  const penalties: SpreadPenalty[] = [];
  rows.forEach((row, at) => {
    if (byes.has(row)) return;
    const [id, cell, spread] = [String(at + 1), row.rounds[round - 1], row.penalties?.[round - 1]];
    if (spread) penalties.push({ player: id, spread });
    if (cell?.kind !== 'game') {
      if (cell) unplayed.push({ player: id, ...cell });
      return;
    }
    const other = rows[cell.opponent - 1];
    const reply = other?.rounds[round - 1];
    const facts = { player: row.name, round };
    if (!other || other === row) {
      warnings.push(problem(row.line, 'unknown-opponent', { ...facts, value: `${cell.opponent}` }));
    } else if (byes.has(other)) {
      const wins = cell.won ?? 1;
      unplayed.push({ player: id, ...unplayedWorth(wins) });
    } else if (reply?.kind !== 'game' || reply.opponent !== at + 1) {
      const whom = { other: other.name, otherLine: other.line };
      warnings.push(problem(row.line, 'pairings-disagree', { ...facts, ...whom }));
    } else if (at < cell.opponent) {
      const second = { id: String(cell.opponent), row: other, cell: reply };
      tables.push(tableFrom({ id, row, cell }, second, round, warnings));
    }
  });
  return { tables, unplayed, ...(penalties.length > 0 && { penalties }) };
}

/** A round without a game, of which only the win is recorded. */
export function unplayedWorth(wins: number): Omit<Unplayed, 'player'> {
  if (wins === 0) return { kind: 'forfeit-loss' };
  return wins === 1 ? { kind: 'bye' } : { kind: 'bye', wins, spread: 0 };
}

function tableFrom(a: Side, b: Side, round: number, warnings: FileProblem[]): Table {
  const seats = seatsFrom(a, b, round, warnings);
  if (Boolean(a.cell.starts) === Boolean(b.cell.starts)) return { seats, starterUnknown: true };
  return { seats: a.cell.starts ? seats : seats.toReversed() };
}

function seatsFrom(a: Side, b: Side, round: number, warnings: FileProblem[]): Seat[] {
  const facts = { player: a.row.name, other: b.row.name, round };
  const [own, other] = [a.cell.score, b.cell.score];
  if (own === undefined || other === undefined) {
    if (own !== other) {
      const { line, name } = own === undefined ? a.row : b.row;
      warnings.push(problem(line, 'missing-result', { player: name, round }));
    }
    return [{ player: a.id }, { player: b.id }];
  }
  if (own === 0 || other === 0) warnings.push(problem(a.row.line, 'zero-score', facts));
  const seats = [
    { player: a.id, score: own },
    { player: b.id, score: other },
  ];
  const byScore = (1 + Math.sign(own - other)) / 2;
  const flags = [a.cell.won ?? byScore, b.cell.won ?? 1 - byScore] as const;
  if (flags[0] === byScore && flags[1] === 1 - byScore) return seats;
  if (flags[0] + flags[1] !== 1) {
    warnings.push(problem(a.row.line, 'flag-contradicts-score', facts));
    return seats;
  }
  warnings.push(problem(a.row.line, 'flag-overrules-score', facts));
  return seats.map((seat, at) => ({ ...seat, place: flags[at] === 0 ? 2 : 1 }));
}
