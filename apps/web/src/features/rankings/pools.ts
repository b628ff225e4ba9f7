import type { poolSchema } from '@istaka/contracts';

// Spelt out, because importing the value would bring zod with it.
export const POOLS = ['board', 'online', 'school'] as const satisfies typeof poolSchema.options;

export const POOLS_AND_ALL = ['all', ...POOLS] as const;
