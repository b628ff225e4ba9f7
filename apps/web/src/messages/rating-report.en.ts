import type { Translation } from '../i18n/locales.js';
import type tr from './rating-report.tr.js';

export default {
  title: 'Rating report',
  unrated: 'This tournament is unrated: its games change nobody’s rating.',
  pending: 'Ratings are still being worked out, so these figures may be missing or may change.',
  noGames: 'No rated game of this tournament has ended yet.',
  which: 'Which rating',
  overall: 'Overall rating',
  inPool: { board: 'Over-the-board rating', online: 'Online rating', school: 'School rating' },
  export: 'Download as CSV',
  player: 'Player',
  games: 'Games',
  points: 'Wins',
  expected: 'Expected',
  performance: 'Performance',
  old: 'Old',
  new: 'New',
  change: 'Change',
  line: '{points} out of {games} · expected {expected} · performance {performance}',
  otherGames: 'Played {games, plural, one {# game} other {# games}} elsewhere in between',
  legend:
    'The old rating is from before the first game, and the new one from after the last. The change comes from this tournament’s games alone. The performance is the rating that would be expected to make this score against the same opponents; for a player who won or lost every game, it counts one more game, a tie. Byes and forfeits do not count.',
} satisfies Translation<typeof tr>;
