/** Seat this player in a game to play the bot. */
export const BOT_PLAYER_ID = '00000000-0000-4000-8000-000000000b07';

export const BOT_LEVELS = ['beginner', 'greedy', 'strong'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
export const DEFAULT_BOT_LEVEL = 'greedy' satisfies BotLevel;
