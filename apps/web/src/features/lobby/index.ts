// Getting into a game: at once with the bot, through the lobby, or by a rematch.
export { Lobby } from './lobby.js';
export { Opening } from './opening.js';
export { PlayBot } from './play-bot.js';
export { PlayNow } from './play-now.js';
export { offers } from './queries.js';
export { Rematch } from './rematch.js';
export { Summons } from './summons.js';
