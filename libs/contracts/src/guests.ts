import { z } from 'zod';

/** The most games that a guest may have waiting or in play. */
export const GUEST_OPEN_GAMES = 3;

export const newGuestSchema = z.object({
  /** Random. A stranger has no account, so this is what keeps their `Idempotency-Key` their own. */
  nonce: z.string().regex(/^[0-9a-f]{32,64}$/, 'Expected 32 to 64 random hex digits'),
});

export const guestAdmissionSchema = z.object({ allowed: z.boolean() });
export type GuestAdmission = z.infer<typeof guestAdmissionSchema>;
