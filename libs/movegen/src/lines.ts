import {
  BOARD_SIZE,
  CENTRE,
  EMPTY,
  EMPTY_BOARD,
  premiumAt,
  type Board,
  type Direction,
  type Premium,
} from '@istaka/rules';
import {
  ALL_LETTERS,
  ROOT,
  endsWord,
  firstLetter,
  follow,
  lettersAfter,
  type LetterSet,
  type WordGraph,
} from './word-graph.js';

export const NO_LETTER = -1;

/** A square as a play along one row or column sees it. */
export interface Cell {
  readonly index: number;
  readonly premium: Premium;
  /** The alphabet position of the tile on it, or `NO_LETTER`. */
  readonly letter: number;
  readonly value: number;
  /** Empty, and a tile here would connect a play: beside a tile, or the centre of an empty board. */
  anchor: boolean;
  /** The letters that leave the word across this line, if there is one, a listed word. */
  allowed: LetterSet;
  /** What that word's tiles are worth so far, or null when there is no such word. */
  crossValue: number | null;
}

export interface Line {
  readonly direction: Direction;
  readonly cells: readonly Cell[];
}

/** The 15 rows, then the 15 columns. */
export function linesOf(graph: WordGraph, board: Board): Line[] {
  const rows: Cell[][] = [];
  const columns: Cell[][] = [];
  for (let index = 0; index < board.length; index++) {
    (rows[Math.floor(index / BOARD_SIZE)] ??= []).push(cellAt(graph, board, index));
    (columns[index % BOARD_SIZE] ??= []).push(cellAt(graph, board, index));
  }
  rows.forEach((cells, row) => constrainCrossings(graph, cells, row, columns));
  columns.forEach((cells, column) => constrainCrossings(graph, cells, column, rows));
  return [
    ...rows.map((cells): Line => ({ direction: 'across', cells })),
    ...columns.map((cells): Line => ({ direction: 'down', cells })),
  ];
}

function cellAt({ tileSet }: WordGraph, board: Board, index: number): Cell {
  const mark = board.charAt(index);
  const empty = mark === EMPTY;
  return {
    index,
    premium: premiumAt(index),
    letter: empty
      ? NO_LETTER
      : Math.max(tileSet.alphabet.indexOf(mark), tileSet.lowerCase.indexOf(mark)),
    value: empty ? 0 : (tileSet.values[mark] ?? 0),
    anchor: index === CENTRE && board === EMPTY_BOARD,
    allowed: ALL_LETTERS,
    crossValue: null,
  };
}

export function letterAt(cells: readonly Cell[], at: number): number {
  return at < 0 || at >= BOARD_SIZE ? NO_LETTER : (cells[at]?.letter ?? NO_LETTER);
}

/** Where the tiles that lie directly before a square begin. */
export function startOfRun(cells: readonly Cell[], at: number): number {
  let start = at;
  while (letterAt(cells, start - 1) !== NO_LETTER) start--;
  return start;
}

/** Follows the tiles from a square up to the next empty one. */
export function followRun(
  nodes: Int32Array,
  node: number,
  cells: readonly Cell[],
  from: number,
): number {
  let reached = node;
  for (let at = from; letterAt(cells, at) !== NO_LETTER; at++) {
    reached = follow(nodes, reached, letterAt(cells, at));
  }
  return reached;
}

/** A line's tiles decide what the lines that cross it may put on the squares beside them. */
function constrainCrossings(
  { nodes }: WordGraph,
  cells: readonly Cell[],
  position: number,
  crossingLines: readonly Cell[][],
): void {
  cells.forEach((cell, at) => {
    if (cell.letter !== NO_LETTER) return;
    const start = startOfRun(cells, at);
    let end = at + 1;
    while (letterAt(cells, end) !== NO_LETTER) end++;
    const crossing = crossingLines[at]?.[position];
    if (end - start === 1 || !crossing) return;

    cell.anchor = crossing.anchor = true;
    crossing.crossValue = cells.slice(start, end).reduce((sum, { value }) => sum + value, 0);
    crossing.allowed = 0;
    const before = followRun(nodes, ROOT, cells, start);
    for (let letters = lettersAfter(nodes, before); letters !== 0; letters &= letters - 1) {
      const letter = firstLetter(letters);
      const after = followRun(nodes, follow(nodes, before, letter), cells, at + 1);
      if (endsWord(nodes, after)) crossing.allowed |= 1 << letter;
    }
  });
}
