import type * as contracts from '@istaka/contracts';

// Spelt out, because importing the values would bring zod with them.
export const MAX_RATING: typeof contracts.MAX_RATING = 9999;
export const MAX_K: typeof contracts.MAX_K = 1000;
export const MAX_GAMES_NEEDED: typeof contracts.MAX_GAMES_NEEDED = 10_000;
export const MAX_TITLES: typeof contracts.MAX_TITLES = 20;
