import type { Translation } from '../i18n/locales.js';
import type tr from './desk-finish.tr.js';

export default {
  finish: {
    title: 'The finish',
    hint: 'You can finish once every result is in and every dispute is ruled on.',
    finished:
      'The tournament is finished. Amendments and rulings still reach the standings, with no reopening.',
    unplayed:
      '{count, plural, one {# planned round is} other {# planned rounds are}} not paired yet.',
    missing: 'Round {round, number} lacks tables: {tables}',
    contested: 'Round {round, number} has conflicting slips at tables: {tables}',
    dispute: 'Open dispute {order, number}',
    finish: 'Finish the tournament',
    cancellation: 'Cancel the tournament',
    about: {
      finish:
        'The standings become final, and no more rounds or slips are taken. You can reopen it.',
      cancellation: 'The tournament is shown as cancelled. You can reopen it.',
    },
    firstSlipStands: 'Where two slips disagree, the first one stands.',
    cancelled: 'The tournament is cancelled. Its entrants are kept, in case you reopen it.',
    reopen: 'Reopen',
    standings: 'See the standings',
  },
  export: {
    title: 'Export',
    format: 'Format',
    formats: {
      csv: 'CSV',
      excel: 'CSV (for Turkish Excel)',
      tsh: 'tsh (.t)',
      tou: '.TOU',
    },
    all: 'All',
    download: 'Download',
    nobody: 'There is nothing to export until somebody is checked in.',
    lossless: 'This format holds every result, and every rule that the standings follow.',
    lossy: 'This format loses the following, so the file may give other standings:',
    losses: {
      'spread-cap': 'The spread cap',
      rulings: 'Places set by a ruling',
      'bye-values': 'The values of byes and forfeits',
      penalties: 'Penalties',
      withdrawals: 'Withdrawals',
      disqualifications: 'Disqualifications',
      'tie-breaks': 'The choice of tie-breaks',
      playoff: 'The playoff: its games would count as ordinary rounds',
      clubs: 'The players’ clubs',
      names: 'The exact spelling of some names',
    },
    obstacles: {
      'large-table': 'This format cannot hold tables of three or four. Choose CSV.',
      'several-divisions': 'A .t file holds one division. Choose one.',
      'results-missing': 'This format cannot hold a game without a result.',
      'score-out-of-range': 'This format cannot hold a score of over three digits.',
    },
  },
} satisfies Translation<typeof tr>;
