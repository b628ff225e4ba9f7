import { z } from 'zod';
import { idSchema, listOf, nameSchema, newNameSchema } from './fields.js';
import { playerNumberSchema } from './players.js';

export const birthYearSchema = z
  .int()
  .min(1900)
  .refine((year) => year <= new Date().getFullYear(), 'Expected a year that has begun');

/** A field that is left out stays as it is, and null empties it. */
export const changeDetailsSchema = z.object({
  club: newNameSchema('label').nullable().optional(),
  city: newNameSchema('label').nullable().optional(),
  birthYear: birthYearSchema.nullable().optional(),
  /** Former names that should no longer find the player. */
  forgetNames: z.array(nameSchema).max(100).optional(),
});
export type ChangeDetails = z.infer<typeof changeDetailsSchema>;

export const renameSchema = z.object({ displayName: newNameSchema('person') });
export type Rename = z.infer<typeof renameSchema>;

export const maskSchema = z.object({ wantsMask: z.boolean() });
export type Mask = z.infer<typeof maskSchema>;

export const addPlayerSchema = changeDetailsSchema.omit({ forgetNames: true }).extend({
  ...renameSchema.shape,
  wantsMask: z.boolean().optional(),
  /** True makes another person of a name that is known. Otherwise that is `name-known`. */
  namesake: z.boolean().default(false),
});
export type AddPlayer = z.infer<typeof addPlayerSchema>;

export const addedPlayerSchema = z.object({ playerId: idSchema });
export type AddedPlayer = z.infer<typeof addedPlayerSchema>;

/** For officials, and for the person themselves. */
export const playerDetailsSchema = z.object({
  playerId: idSchema,
  number: playerNumberSchema,
  displayName: z.string(),
  /** The name that the public sees. */
  publicName: z.string(),
  /** Newest first. */
  formerNames: listOf(z.string()),
  club: z.string().nullable(),
  city: z.string().nullable(),
  birthYear: z.int().nullable(),
  wantsMask: z.boolean(),
  /** True for a minor too, whatever `wantsMask` says. */
  masked: z.boolean(),
});
export type PlayerDetails = z.infer<typeof playerDetailsSchema>;
