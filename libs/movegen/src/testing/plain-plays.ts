import {
  BOARD_SIZE,
  CENTRE,
  EMPTY_BOARD,
  TURKISH,
  columnOf,
  directionOf,
  indexOfSquare,
  isOccupied,
  removeTiles,
  rowOf,
  runThrough,
  scorePlay,
  shapeFault,
  squareAt,
  stepFrom,
  tileAt,
  type Board,
  type Direction,
  type PlacedTile,
} from '@istaka/rules';
import type { GeneratedPlay } from '../generated-play.js';

/** Tries every word on every square, and leaves the judging and scoring to the rules library. */
export function plainPlays(words: Set<string>, board: Board, rack: string[]): GeneratedPlay[] {
  const lying = [...board].map((_, index) => tileAt(board, index, TURKISH)?.letter);
  const found: { play: GeneratedPlay; order: string }[] = [];

  const judge = (word: string, tiles: PlacedTile[], direction: Direction) => {
    if (shapeFault(board, tiles) || directionOf(board, tiles) !== direction) return;
    const { score, words: formed } = scorePlay(board, tiles, TURKISH);
    if (formed[0].word !== word || !formed.every((each) => words.has(each.word))) return;
    found.push({ play: { tiles, word, score }, order: orderOf(board, tiles, direction) });
  };
  const lay = (word: string, at: number, index, direction: Direction, tiles, left) => {
    if (at === word.length) return judge(word, tiles, direction);
    if (index === null) return;
    const letter = word[at];
    const next = stepFrom(index, direction, 1);
    if (lying[index] === letter) lay(word, at + 1, next, direction, tiles, left);
    if (lying[index]) return;
    for (const tile of [letter, '?'].filter((each) => left.includes(each))) {
      const laid = [...tiles, { square: squareAt(index), letter, blank: tile === '?' }];
      lay(word, at + 1, next, direction, laid, removeTiles(left, [tile]));
    }
  };
  for (const direction of ['across', 'down'] as const) {
    for (const word of words) lying.forEach((_, index) => lay(word, 0, index, direction, [], rack));
  }
  return found.sort((a, b) => (a.order < b.order ? -1 : 1)).map(({ play }) => play);
}

/** By line, by the first tile that connects, by how many lie before it, then by the alphabet. */
function orderOf(board: Board, tiles: PlacedTile[], direction: Direction): string {
  const indexes = tiles.map(({ square }) => indexOfSquare(square));
  const before = indexes.findIndex((index) =>
    board === EMPTY_BOARD
      ? index === CENTRE
      : (['across', 'down'] as const).some((way) =>
          runThrough(board, index, way).some((other) => isOccupied(board, other)),
        ),
  );
  const [row, column] = [rowOf(indexes[before]), columnOf(indexes[before])];
  return String.fromCharCode(
    ...(direction === 'across' ? [row, column] : [BOARD_SIZE + column, row]),
    before,
    ...tiles.map(({ letter, blank }) => 2 * TURKISH.alphabet.indexOf(letter) + Number(blank)),
  );
}
