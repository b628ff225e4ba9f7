import type { Translation } from '../i18n/locales.js';
import type tr from './games.tr.js';

export default {
  title: 'Games',
  verifyFile: 'Verify a record that you saved',
  new: 'New game',
  none: 'No games yet.',
  noneMatch: 'No game matches these filters.',
  rated: 'Rated',
  unrated: 'Unrated',
  copy: 'Copy',
  status: {
    waiting: 'Waiting',
    playing: 'In play',
    ended: 'Being scored',
    settled: 'Finished',
    void: 'Void',
  },
  kind: {
    online: 'Online',
    recorded: 'Over the board',
    'score-only': 'Result only',
  },
  filters: {
    any: 'All',
    player: 'Player',
    status: 'Status',
    kind: 'Kind',
    rating: 'Rating',
    clearPlayer: '{name}: remove this filter',
  },
} satisfies Translation<typeof tr>;
