import type { Step } from '@istaka/rules';

/** A row of a list of moves. Its points and total are those of its own seat. */
export interface ScoreLine {
  readonly step: Step;
  readonly seat: number | null;
  readonly points: number;
  readonly total: number | null;
}

/** One line for a step. What a challenge does to the challenged player's score is a second. */
export function scoreLinesAt(steps: readonly Step[], index: number): ScoreLine[] {
  const lineOf = (step: Step): ScoreLine => {
    const seat = step.action.kind === 'start' ? null : step.seat;
    const total = step.scores[seat ?? -1] ?? null;
    const points = (total ?? 0) - (steps[index - 1]?.scores[seat ?? -1] ?? 0);
    return { step, seat, points, total };
  };
  const step = steps[index];
  if (!step) return [];
  if (step.action.kind !== 'challenge') return [lineOf(step)];
  const { against, valid } = step.action;
  const action = { kind: valid ? 'challenge-bonus' : 'withdrawal' } as const;
  const challenged = lineOf({ ...step, turn: null, seat: against, action });
  return valid && challenged.points === 0 ? [lineOf(step)] : [lineOf(step), challenged];
}
