/** Seat this player in a game to play the bot. */
export const BOT_PLAYER_ID = '00000000-0000-4000-8000-000000000b07';
