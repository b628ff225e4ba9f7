import { z } from 'zod';
import { idSchema, nameSchema, textSchema } from './fields.js';

/** Moves one game, or one person's games in an import or a tournament, to the right person. */
export const reassignmentSchema = z.object({
  from: idSchema,
  /** `newName` makes a new person, even if someone bears that name. */
  to: z.union([z.object({ playerId: idSchema }), z.object({ newName: nameSchema })]),
  /** It goes into each game's public record. */
  reason: textSchema(2000),
});
export type Reassignment = z.infer<typeof reassignmentSchema>;

export const reassignedSchema = z.object({
  /** Who has the games now. */
  playerId: idSchema,
  moved: z.int(),
  /** One request moves up to 1,000 of an import's games. Ask again, with `playerId`, for these. */
  remaining: z.int(),
  /** Games in the import's file that stay, since they were played online or are a tournament's. */
  unmovable: z.int(),
});
export type Reassigned = z.infer<typeof reassignedSchema>;
