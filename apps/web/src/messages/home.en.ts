import type { Translation } from '../i18n/locales.js';
import type tr from './home.tr.js';

export default {
  title: 'Turkish Scrabble, with every move on record',
  lead: 'Play friends or the bot, replay games turn by turn, and climb the leaderboard. Afterwards you can check every tile drawn from the bag yourself.',
  greeting: 'Hello, {name}',
  invite: 'New game',
  playBot: 'Play the bot',
  myTurn: 'Your turn',
  myGames: 'My games',
  nothingAwaits: 'No move or invitation is waiting for you.',
  recentGames: 'Recent games',
  allGames: 'All games',
  noGames: 'No games yet. Start the first one.',
  topPlayers: 'Top players',
  wholeLeaderboard: 'Full leaderboard',
} satisfies Translation<typeof tr>;
