import {
  CHALLENGE_RULES,
  DEFAULT_OVERTIME_MINUTES,
  ENDINGS,
  OUT_BONUS_RULES,
  PRESET_NAMES,
  PRESETS,
  STALEMATE_RULES,
  type GameSettings,
} from '@istaka/rules';
import { z } from 'zod';
import { idSchema } from './fields.js';

const MONTH_MINUTES = 30 * 24 * 60;
const minutes = z.number().positive().max(MONTH_MINUTES);
export const clockSchema = z.strictObject({
  minutes,
  overtimeMinutes: z.number().min(0).max(MONTH_MINUTES).default(DEFAULT_OVERTIME_MINUTES),
});

export const settingsSchema = z.object({
  ending: z.enum(ENDINGS),
  starter: z.string(),
  challenge: z.enum(CHALLENGE_RULES),
  exchangeMinimum: z.int().min(1).max(100),
  stalemate: z.enum(STALEMATE_RULES),
  outBonus: z.enum(OUT_BONUS_RULES),
  clock: clockSchema.nullable(),
  joinMinutes: minutes,
  disputeHours: z
    .number()
    .min(0)
    .max(365 * 24),
});

/** Strict, because a misspelt setting would otherwise start the game under other rules. */
export const rulesChoiceSchema = z
  .strictObject({
    ...settingsSchema.shape,
    preset: z.enum(PRESET_NAMES),
    starter: z.union([z.literal('draw'), idSchema]),
    clock: z.union([clockSchema, minutes]).nullable(),
  })
  .partial();
export type RulesChoice = z.infer<typeof rulesChoiceSchema>;

export function settingsOf({
  preset = 'classic',
  clock,
  ...choice
}: RulesChoice = {}): GameSettings {
  const settings = { ...PRESETS[preset], ...choice };
  if (clock === undefined) return settings;
  const overtimeMinutes = DEFAULT_OVERTIME_MINUTES;
  return {
    ...settings,
    clock: typeof clock === 'number' ? { minutes: clock, overtimeMinutes } : clock,
  };
}
