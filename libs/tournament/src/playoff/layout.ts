import type { MatchName } from './playoff.js';

/** Where one of a match's two players comes from. Seed 1 is the best. */
export type Source =
  { readonly seed: number } | { readonly from: MatchName; readonly as: 'winner' | 'loser' };

export interface Slot {
  readonly name: MatchName;
  /** The matches of one stage are played side by side. The last stage is 3, whatever the size. */
  readonly stage: 1 | 2 | 3;
  readonly sources: readonly Source[];
  /** The best place that is left to its loser. */
  readonly losersPlace: number;
}

const seeds = (...numbers: number[]): Source[] => numbers.map((seed) => ({ seed }));
const the = (as: 'winner' | 'loser', ...matches: MatchName[]): Source[] =>
  matches.map((from) => ({ from, as }));

/** The best seed meets the worst, and the best two can meet only in the final. */
export function layoutOf(players: number, thirdPlace: boolean): Slot[] {
  const quarter = { stage: 1, losersPlace: 5 } as const;
  const semi = { stage: 2, losersPlace: 3 } as const;
  const final = { name: 'final', stage: 3, losersPlace: 2 } as const;
  if (players === 2) return [{ ...final, sources: seeds(1, 2) }];

  const semiFinals = ['semi-final-1', 'semi-final-2'] as const;
  const last: Slot[] = [{ ...final, sources: the('winner', ...semiFinals) }];
  if (thirdPlace) {
    last.push({
      name: 'third-place',
      stage: 3,
      losersPlace: 4,
      sources: the('loser', ...semiFinals),
    });
  }
  if (players === 4) {
    return [
      { ...semi, name: 'semi-final-1', sources: seeds(1, 4) },
      { ...semi, name: 'semi-final-2', sources: seeds(2, 3) },
      ...last,
    ];
  }
  return [
    { ...quarter, name: 'quarter-final-1', sources: seeds(1, 8) },
    { ...quarter, name: 'quarter-final-2', sources: seeds(4, 5) },
    { ...quarter, name: 'quarter-final-3', sources: seeds(2, 7) },
    { ...quarter, name: 'quarter-final-4', sources: seeds(3, 6) },
    { ...semi, name: 'semi-final-1', sources: the('winner', 'quarter-final-1', 'quarter-final-2') },
    { ...semi, name: 'semi-final-2', sources: the('winner', 'quarter-final-3', 'quarter-final-4') },
    ...last,
  ];
}
