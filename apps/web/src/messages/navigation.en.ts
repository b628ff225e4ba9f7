import type { Translation } from '../i18n/locales.js';
import type tr from './navigation.tr.js';

export default {
  play: 'Play',
  games: 'Games',
  leaderboard: 'Leaderboard',
  tournaments: 'Tournaments',
  howToPlay: 'How to play',
  account: 'My account',
  admin: 'Administration',
  disputes: 'Rulings',
  judge: 'Word judge',
  sheets: 'Score sheets',
  lexicons: 'Lexicons',
} satisfies Translation<typeof tr>;
