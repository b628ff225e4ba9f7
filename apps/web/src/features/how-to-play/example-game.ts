import {
  BOARD_SIZE,
  EMPTY_BOARD,
  indexOfSquare,
  isOccupied,
  layTiles,
  scorePlay,
  squareAt,
  TURKISH,
  type Board,
  type PlacedTile,
  type ScoredPlay,
  type Square,
} from '@istaka/rules';

const PLAYS = [
  { lesson: 'first', word: 'ÇİÇEK', from: 'D8', step: 1 },
  { lesson: 'joining', word: 'VİDA', from: 'G9', step: 1 },
  { lesson: 'bonus', word: 'PORTAKAL', from: 'J5', step: BOARD_SIZE, blankAt: 0 },
] as const;

export interface ExampleTurn {
  readonly lesson: (typeof PLAYS)[number]['lesson'];
  readonly before: Board;
  readonly after: Board;
  readonly tiles: readonly PlacedTile[];
  readonly play: ScoredPlay;
}

/** The first three turns of a game, scored by the rules. */
export function exampleTurns(): ExampleTurn[] {
  let after = EMPTY_BOARD;
  return PLAYS.map((each) => {
    const before = after;
    const tiles = [...each.word].flatMap((letter, at) => {
      const index = indexOfSquare(each.from as Square) + at * each.step;
      const blank = 'blankAt' in each && at === each.blankAt;
      return isOccupied(before, index) ? [] : { letter, blank, square: squareAt(index) };
    });
    after = layTiles(before, tiles, TURKISH);
    return { lesson: each.lesson, before, after, tiles, play: scorePlay(before, tiles, TURKISH) };
  });
}
