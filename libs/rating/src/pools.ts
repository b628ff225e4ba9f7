/** Games that are rated apart. Each rated game is in one, and counts in the overall rating too. */
export const POOLS = ['board', 'online', 'school'] as const;
export type Pool = (typeof POOLS)[number];
