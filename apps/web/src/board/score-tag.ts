import {
  indexOfSquare,
  rowOf,
  squareAt,
  stepFrom,
  type ScoredPlay,
  type Square,
} from '@istaka/rules';

export interface ScoreTag {
  readonly square: Square;
  readonly text: string;
}

/** The squares at both ends of a word are empty, so a tag there hides no letter. */
export function tagBeside(play: ScoredPlay | null, cursor?: number): ScoreTag | undefined {
  const word = play?.words[0]?.letters.map(({ square }) => indexOfSquare(square)) ?? [];
  const [first, last] = [word.at(0), word.at(-1)];
  if (!play || first === undefined || last === undefined) return undefined;
  const direction = rowOf(first) === rowOf(last) ? 'across' : 'down';
  const index = [stepFrom(last, direction, 1), stepFrom(first, direction, -1)].find(
    (end) => end !== null && end !== cursor,
  );
  return typeof index === 'number'
    ? { square: squareAt(index), text: String(play.score) }
    : undefined;
}
