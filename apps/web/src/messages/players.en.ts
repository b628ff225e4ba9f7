import type { Translation } from '../i18n/locales.js';
import type tr from './players.tr.js';

export default {
  leaderboard: 'Leaderboard',
  nobodyRated: 'No rated game has been played yet.',
  rank: 'Rank',
  player: 'Player',
  rating: 'Rating',
  games: 'Games',
  ratedGames: 'Rated games',
  invite: 'Invite to a game',
  theirGames: 'Games',
  noGames: 'This player has no games yet.',
} satisfies Translation<typeof tr>;
