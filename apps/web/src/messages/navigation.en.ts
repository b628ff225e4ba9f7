import type { Translation } from '../i18n/locales.js';
import type tr from './navigation.tr.js';

export default {
  play: 'Play',
  games: 'Games',
  leaderboard: 'Leaderboard',
} satisfies Translation<typeof tr>;
