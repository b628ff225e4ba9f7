export const ENDINGS = ['last-round', 'first-out'] as const;
export const CHALLENGE_RULES = ['void', 'single', 'double', 'five-point', 'ten-point'] as const;
export const STALEMATE_RULES = ['two-passes', 'three-scoreless'] as const;
export const OUT_BONUS_RULES = ['transfer', 'double'] as const;
export const PRESET_NAMES = ['classic', 'tournament'] as const;

export type ChallengeRule = (typeof CHALLENGE_RULES)[number];
export type OutBonusRule = (typeof OUT_BONUS_RULES)[number];
export type PresetName = (typeof PRESET_NAMES)[number];

export interface ClockSettings {
  readonly minutes: number;
  readonly overtimeMinutes: number;
}

export interface GameSettings {
  readonly ending: (typeof ENDINGS)[number];
  /** `draw`, or the id of the player who starts. */
  readonly starter: string;
  readonly challenge: ChallengeRule;
  /** Tiles that the bag must hold for an exchange. */
  readonly exchangeMinimum: number;
  readonly stalemate: (typeof STALEMATE_RULES)[number];
  readonly outBonus: OutBonusRule;
  readonly clock: ClockSettings | null;
  /** How long the game waits for its players before it lapses. */
  readonly joinMinutes: number;
  /** How long after the end a player may still open a dispute. */
  readonly disputeHours: number;
}

export const DEFAULT_OVERTIME_MINUTES = 10;

const CLASSIC: GameSettings = {
  ending: 'last-round',
  starter: 'draw',
  challenge: 'void',
  exchangeMinimum: 1,
  stalemate: 'two-passes',
  outBonus: 'transfer',
  clock: null,
  joinMinutes: 7 * 24 * 60,
  disputeHours: 7 * 24,
};

export const PRESETS: Readonly<Record<PresetName, GameSettings>> = {
  classic: CLASSIC,
  tournament: {
    ...CLASSIC,
    ending: 'first-out',
    challenge: 'five-point',
    exchangeMinimum: 7,
    stalemate: 'three-scoreless',
    clock: { minutes: 25, overtimeMinutes: DEFAULT_OVERTIME_MINUTES },
  },
};
