import { isOccupied, runThrough, tileAt, type Board, type TileSet } from '@istaka/rules';

/** Every word on the board: those across, then those down. */
export function wordsOnBoard(board: Board, tileSet: TileSet): string[] {
  const occupied = [...board].map((_, index) => index).filter((index) => isOccupied(board, index));
  return (['across', 'down'] as const).flatMap((direction) =>
    occupied.flatMap((index) => {
      const run = runThrough(board, index, direction);
      if (run.length < 2 || run[0] !== index) return [];
      return [run.map((each) => tileAt(board, each, tileSet)?.letter).join('')];
    }),
  );
}
