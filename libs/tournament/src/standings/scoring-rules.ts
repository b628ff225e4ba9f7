import type { Award, Unplayed } from '../division.js';
import type { PlayoffRules } from '../playoff/playoff.js';

export const TIE_BREAKS = ['spread', 'head-to-head', 'opponents-wins'] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

/**
 * What a game does to spreads when its loser has the higher score, having resigned, run out of time
 * or been ruled against. With `no-gain` it moves neither player's. With `scores` it counts as any other.
 */
export const LOST_GAME_SPREADS = ['no-gain', 'scores'] as const;
export type LostGameSpread = (typeof LOST_GAME_SPREADS)[number];

export interface ScoringRules {
  readonly bye: Award;
  readonly forfeitWin: Award;
  readonly forfeitLoss: Award;
  /** The most that one game adds to a spread or takes from it. */
  readonly spreadCap?: number;
  /** Left out, `scores`. */
  readonly lostGameSpread?: LostGameSpread;
  /** Applied in this order, after wins and fewer losses. */
  readonly tieBreaks: readonly TieBreak[];
  /** Once it has begun, its players stand above all others, in the order that it gives. */
  readonly playoff?: PlayoffRules;
}

export const DEFAULT_SCORING_RULES: ScoringRules = {
  bye: { wins: 1, spread: 50 },
  forfeitWin: { wins: 1, spread: 50 },
  forfeitLoss: { wins: 0, spread: -50 },
  tieBreaks: ['spread'],
};

const RULE_OF = {
  bye: 'bye',
  'forfeit-win': 'forfeitWin',
  'forfeit-loss': 'forfeitLoss',
} as const;

export function awardFor({ kind, wins, spread }: Unplayed, rules: ScoringRules): Award {
  const usual = rules[RULE_OF[kind]];
  return { wins: wins ?? usual.wins, spread: spread ?? usual.spread };
}
