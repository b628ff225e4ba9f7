import { MOST_ROUNDS } from '../tournament-file/file.js';
import type { GameCell, PlayerRow } from '../tournament-file/player-rows.js';
import { problem, type FileProblem } from '../tournament-file/problems.js';
import { repliesIn, type GameRecord } from './meetings.js';

type Cells = PlayerRow['rounds'][number][];
type Replies = ReadonlyMap<GameCell, GameRecord>;

/**
 * Some programs leave out a round that a player did not play, so that the two records of a game
 * stand at different positions. This opens such rows up again, with missed rounds in the gaps.
 */
export function openedUp(rows: PlayerRow[], warnings: FileProblem[]): PlayerRow[] {
  const replies = repliesIn(rows);
  const shifted = rows.map(
    ({ rounds }) =>
      rounds.filter(
        (cell, at) => cell?.kind === 'game' && (replies.get(cell)?.position ?? at) !== at,
      ).length,
  );
  const first = rows[shifted.findIndex((count) => count > 0)];
  if (!first) return rows;
  const count = shifted.reduce((sum, own) => sum + own) / 2;
  warnings.push(problem(first.line, 'closed-up-rows', { count }));
  const rounds = inRounds(rows, replies);
  return rows.map((row, at) => ({ ...row, rounds: rounds[at] ?? [] }));
}

/** Each game goes into the first round in which it is next for both players. */
function inRounds(rows: PlayerRow[], replies: Replies): Cells[] {
  const waiting = rows.map(({ rounds }) => [...rounds]);
  const placed = rows.map((): Cells => []);
  const replyTo = (cell: Cells[number]): GameRecord | undefined =>
    cell?.kind === 'game' ? replies.get(cell) : undefined;

  // One round past the limit is enough for the file to be refused.
  for (let round = 0; round <= MOST_ROUNDS; round++) {
    const open = [...waiting.entries()].filter(([, cells]) => cells.length > 0);
    if (open.length === 0) break;
    const due = new Map<number, Cells[number]>();
    for (const [row, [next]] of open) {
      const reply = replyTo(next);
      if (!reply || waiting[reply.row]?.[0] === reply.cell) due.set(row, next);
    }
    // Rows that disagree on the order of their games would wait for each other for ever.
    for (const [row, [next]] of due.size === 0 ? open : []) {
      const reply = replyTo(next);
      if (reply && !due.has(row) && !due.has(reply.row)) {
        due.set(row, next).set(reply.row, reply.cell);
      }
    }
    for (const [row, cells] of open) {
      placed[row]?.push(due.get(row));
      if (due.has(row)) cells.splice(cells.indexOf(due.get(row)), 1);
    }
  }
  return placed;
}
