import { tournamentChangeSchema } from '@istaka/contracts';

/** The handler checks what the caller is to this tournament. */
export const CHANGES_TOURNAMENT = {
  access: 'account',
  idempotent: true,
  answer: tournamentChangeSchema,
} as const;
