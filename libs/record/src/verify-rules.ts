import { rulesVersionOf } from '@istaka/rules';
import { z } from 'zod';
import { problem, type Problem } from './problems.js';

export const rulesVersionSchema = z.int().positive().optional();

// Nothing else is read, since the setup of a later version may have other fields.
const namedRulesSchema = z.object({
  rulesVersion: rulesVersionSchema,
  board: z.string().optional(),
});

/** Tells a game that this program cannot replay from one that is malformed. */
export function unknownRulesIn(setup: unknown): Problem | null {
  const named = namedRulesSchema.safeParse(setup).data;
  try {
    if (named) rulesVersionOf(named);
    return null;
  } catch (error) {
    if (error instanceof RangeError) return problem('unknown-rules', null, error.message);
    throw error;
  }
}
