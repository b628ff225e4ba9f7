import type { Translation } from '../i18n/locales.js';
import type tr from './search.tr.js';

export default {
  title: 'Search',
  lead: 'Find players, clubs and tournaments, or see whether a word is in the lexicon.',
  label: 'Player, club, tournament, word',
  submit: 'Search',
  players: 'Players',
  clubs: 'Clubs',
  tournaments: 'Tournaments',
  more: 'The first {count, number}. Type more to find the others.',
  rating: 'Rating {rating}',
  members: '{count, plural, one {# rated player} other {# rated players}}',
  nothing: 'No player, club or tournament matches this search.',
  word: {
    title: 'Word',
    listed: 'In the lexicon',
    unlisted: 'Not in the lexicon',
    note: 'By the site’s current lexicon. A challenge at a tournament is decided by that tournament’s word judge.',
    lists: 'Which list is in use?',
  },
} satisfies Translation<typeof tr>;
