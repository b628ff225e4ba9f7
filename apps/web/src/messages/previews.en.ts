import type { Translation } from '../i18n/locales.js';
import type tr from './previews.tr.js';

export default {
  rating: 'Rating',
  rank: 'Ranked {rank, number}',
  games: '{count, plural, one {# game} other {# games}}',
  unrated: 'No rated game yet',
  finished: 'Final standings',
  cancelled: 'Cancelled',
  round: 'Standings · round {round, number}',
  record: '{wins, number, ::.##}–{losses, number, ::.##}',
  entrants: '{count, plural, one {# entrant} other {# entrants}}',
} satisfies Translation<typeof tr>;
