import type { RoundPlan } from '@istaka/contracts';

const SWISS: RoundPlan = { system: 'swiss', avoidRematches: false };

export interface ResizedPlan {
  readonly rounds: readonly RoundPlan[];
  /** Cut off the end, and brought back if the plan grows: typing 12 passes through 1. */
  readonly dropped: readonly RoundPlan[];
}

export function resized({ rounds, dropped }: ResizedPlan, length: number): ResizedPlan {
  const known = [...rounds, ...dropped];
  return {
    rounds: Array.from({ length }, (_, at) => known[at] ?? known.at(-1) ?? SWISS),
    dropped: known.slice(length),
  };
}

/** Whether any round's pairing looks at who can still win a prize. */
export function weighsPrizes(rounds: readonly RoundPlan[]): boolean {
  return rounds.some(({ system }) => system === 'prize-race' || system === 'king-of-the-hill');
}
