import type { Translation } from '../i18n/locales.js';
import type tr from './board.tr.js';

export default {
  board: 'Board',
  emptyBoard: 'Empty board',
  boardWith: 'Board: {words}',
  rack: 'Rack',
  blank: 'blank',
  blankAs: '{letter} (blank)',
  hiddenTiles: '{count, plural, one {# hidden tile} other {# hidden tiles}}',
  premiumMark: { letter: 'L×{times, number}', word: 'W×{times, number}' },
  premium: { letter: 'letter score ×{times, number}', word: 'word score ×{times, number}' },
  chooseLetter: 'Which letter is the blank?',
  letters: 'Letters',
  bonus: 'All seven tiles',
  total: 'Total',
  keys: 'Pick a square and type. <k>Space</k> turns the direction, <k>Shift</k> with a letter lays a blank, and <k>.</k> swaps the last letter for its twin (S–Ş, İ–I). <k>⌫</k> takes back one tile and <k>Esc</k> all; <k>Enter</k> plays.',
} satisfies Translation<typeof tr>;
