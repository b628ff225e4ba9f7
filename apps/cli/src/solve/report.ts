import { playWords } from '@istaka/formats';
import type { EndgameMove, EndgameSolution } from '@istaka/movegen';
import { layTiles } from '@istaka/rules';
import { signed } from '../signed.js';
import type { GcgEndgame } from './gcg-endgame.js';

type LineMove = EndgameMove & {
  readonly player: string;
  /** As GCG writes it. */
  readonly move: string;
  readonly score: number;
};

export interface SolveReport {
  readonly value: number;
  readonly proven: boolean;
  readonly line: readonly LineMove[];
  readonly lower: number | null;
  readonly upper: number | null;
  readonly toMove: string;
  readonly lead: number;
  readonly winner: EndgameSolution['winner'];
}

export function reportOn(
  { endgame, names, tileSet }: GcgEndgame,
  solution: EndgameSolution,
): SolveReport {
  const { value, proven, winner } = solution;
  let { board } = endgame;
  const line = solution.line.map((made, turn): LineMove => {
    const player = names[turn % 2] ?? '';
    if (made.type === 'pass') return { player, move: '-', score: 0, ...made };
    const [move = ''] = playWords(made.tiles, board, tileSet);
    board = layTiles(board, made.tiles, tileSet);
    return { player, move, ...made };
  });
  const lower = Number.isFinite(solution.lower) ? solution.lower : null;
  const upper = Number.isFinite(solution.upper) ? solution.upper : null;
  return { value, proven, line, lower, upper, toMove: names[0], lead: endgame.lead, winner };
}

export function reportText({ endgame, names }: GcgEndgame, report: SolveReport): string {
  const { value, proven, lower, upper, lead, line } = report;
  const [own, other] = endgame.racks.map((rack) => rack.join(''));
  const bounds = [
    ...(lower === null ? [] : [`at least ${signed(lower)}`]),
    ...(upper === null ? [] : [`at most ${signed(upper)}`]),
  ];
  const certain = bounds.length > 0 ? `It is ${bounds.join(' and ')}.` : 'No bound is certain yet.';
  return [
    `${names[0]} is to move with ${own} against ${other}, at a spread of ${signed(lead)}.`,
    proven
      ? `Value: ${signed(value)}, proven.`
      : `Value: about ${signed(value)}, not proven in the time allowed. ${certain}`,
    outcomeText(names, report),
    proven ? 'Best line:' : 'Likeliest line:',
    ...line.map((made) =>
      made.type === 'pass'
        ? `  ${made.player}: pass`
        : `  ${made.player}: ${made.move} (${made.word}) +${made.score}`,
    ),
  ].join('\n');
}

function outcomeText([mover, other]: GcgEndgame['names'], report: SolveReport): string {
  const { winner, lead, lower, upper, proven } = report;
  if (winner === null) return 'The winner is not certain.';
  if (winner === 'draw') return 'With best play the game is drawn.';
  const [name, bound] = winner === 'mover' ? [mover, lower] : [other, upper];
  const margin = Math.abs(lead + (bound ?? 0));
  return `With best play ${name} wins by ${proven ? '' : 'at least '}${margin}.`;
}
