import {
  directionOf,
  EMPTY_BOARD,
  indexOfSquare,
  runThrough,
  squareAt,
  type Board,
  type PlacedTile,
  type Square,
  type Step,
} from '@istaka/rules';

export type StepAddress = Readonly<Record<'turn' | 'step', string | undefined>>;

/** A turn is named by its number and the start as turn 0. Other steps have only their place. */
export function addressOf(steps: readonly Step[], index: number | null): StepAddress {
  if (index === null) return { turn: undefined, step: undefined };
  const turn = index === 0 ? 0 : (steps[index]?.turn ?? null);
  return turn === null
    ? { turn: undefined, step: String(index) }
    : { turn: String(turn), step: undefined };
}

export function stepNamedBy(
  steps: readonly Step[],
  { turn, step }: Partial<StepAddress>,
): number | null {
  const found = steps.findIndex((_, index) =>
    turn === undefined ? String(index) === step : addressOf(steps, index).turn === turn,
  );
  return found < 0 ? null : found;
}

export function boardBefore(steps: readonly Step[], index: number): Board {
  return steps[index - 1]?.board ?? EMPTY_BOARD;
}

/** The squares of the latest play that is still on the board at a step. */
export function lastPlayAt(steps: readonly Step[], index: number): Square[] {
  const board = steps[index]?.board;
  const action = steps.findLast(
    (step, at) => at <= index && step.action.kind === 'play' && step.board === board,
  )?.action;
  return action?.kind === 'play' ? action.tiles.map(({ square }) => square) : [];
}

/** Where a play's word starts, as players write it: 8H reads across and H8 down. */
export function positionOf(before: Board, tiles: readonly PlacedTile[]): string {
  const direction = directionOf(before, tiles);
  const first = Math.min(...tiles.map(({ square }) => indexOfSquare(square)));
  const square = squareAt(runThrough(before, first, direction)[0] ?? first);
  return direction === 'down' ? square : square.slice(1) + square.charAt(0);
}

/** How far each seat is ahead of its best rival, or behind. */
export function leadsOf(scores: readonly number[]): number[] {
  return scores.map((score, seat) => score - Math.max(...scores.toSpliced(seat, 1)));
}
