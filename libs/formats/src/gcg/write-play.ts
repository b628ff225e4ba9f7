import { EMPTY, markOf, squareAt, type Board, type PlacedTile, type TileSet } from '@istaka/rules';
import { advance, formatPosition, markAt, pointOf, squareOf, type Position } from './position.js';

/**
 * A play as a position and a word. GCG cannot hold tiles that lie in no one line, so such a play
 * comes out as one word for each of its rows.
 */
export function playWords(tiles: readonly PlacedTile[], board: Board, tileSet: TileSet): string[] {
  const sorted = tiles
    .map((tile) => ({ ...pointOf(tile.square), mark: markOf(tile, tileSet) }))
    .sort((a, b) => a.row - b.row || a.column - b.column);
  const [first] = sorted;
  if (!first) return [`${squareAt(Math.max(0, board.search(/[^.]/)))} ${EMPTY}`];
  if (sorted.every(({ column }) => column === first.column)) return [wordOf(sorted, board)];
  return [...new Set(sorted.map(({ row }) => row))].map((row) =>
    wordOf(
      sorted.filter((tile) => tile.row === row),
      board,
    ),
  );
}

interface Mark {
  readonly column: number;
  readonly row: number;
  readonly mark: string;
}

/** `marks` lie in one line, in reading order. */
function wordOf(marks: readonly Mark[], board: Board): string {
  const [first, second] = marks;
  const last = marks.at(-1);
  if (!first || !last) return '';
  const isTaken = (position: Position): boolean => markAt(board, position) !== null;
  const along: Position = { ...first, direction: 'across' };
  const across = second
    ? second.row === first.row
    : isTaken(advance(along, -1)) || isTaken(advance(along, 1));

  let start: Position = across ? along : { ...first, direction: 'down' };
  while (isTaken(advance(start, -1))) start = advance(start, -1);
  const laid = new Map(marks.map((mark) => [squareOf(mark), mark.mark]));
  let word = '';
  let at = start;
  while ((at.column <= last.column && at.row <= last.row) || isTaken(at)) {
    word += laid.get(squareOf(at)) ?? EMPTY;
    at = advance(at, 1);
  }
  return `${formatPosition(start)} ${word}`;
}
