import type { Translation } from '../i18n/locales.js';
import type tr from './imports.tr.js';

export default {
  upload: {
    title: 'Upload a file',
    file: 'Results file',
    hint: 'A CSV with a game on each row, up to 50 MB. No result is added until you start the import.',
    example: 'What should the file look like?',
    columns:
      'The date and event columns are optional, and a file with dates needs no rounds. The headings may be Turkish. Capitals and spacing in a name make no difference.',
    day: 'Day for undated rows',
    dayHint: 'Leave it empty if every row has a date.',
    masked: 'Mask the players’ names',
    maskedHint: 'For school events. The public sees only initials and a number.',
    check: 'Preview',
  },
  list: {
    title: 'Imports',
    none: 'No file has been imported yet.',
    uploaded: 'Uploaded',
    stage: 'State',
  },
  stage: {
    checking: 'Checking',
    refused: 'Refused',
    previewed: 'Preview',
    importing: 'Importing',
    done: 'Imported',
    withdrawing: 'Withdrawing',
    withdrawn: 'Withdrawn',
  },
  all: 'All imports',
  games: 'Games',
  known: 'Already here',
  added: 'Added',
  players: 'Players',
  newPlayers: 'New players',
  ratingReport: 'Rating report (CSV)',
  period: 'Period',
  skipped:
    '{count, plural, one {# row is} other {# rows are}} left out: byes, forfeits and games without scores.',
  review: {
    nothingNew: 'This file holds no game that is not here already.',
    holdsAnyway:
      'If you start it anyway, its games stay when an earlier import of them is withdrawn.',
    newNames: 'New names ({count, number})',
    aboutNew:
      'Each becomes a player without an account. If one is a known player spelt differently, correct the file, or merge the two later.',
    moreNames: 'and {count, number} more',
    ambiguous: 'Several players have these names. Choose the one in the file.',
    whoIs: 'Who is {name}?',
    another: 'Someone else',
    inThisFile: 'The same person as this new name in the file.',
    restAreNew: 'The other {count, number} are new people',
    aboutAnother: 'Becomes a new player without an account.',
    standing: '{rating} · {games, plural, one {# game} other {# games}}',
    hasAccount: 'has an account',
    profile: 'Their page',
    start: 'Start the import',
    discard: 'Choose another file',
  },
  progress: {
    checking: 'Checking the file…',
    count: '{done, number} of {total, number} games',
    mayLeave: 'You may close this page: the work goes on.',
    ratingsPending: 'The results are stored, and ratings are catching up…',
    done: 'The import is done, and ratings are up to date.',
    withdrawn: 'The import is withdrawn, and its games no longer count.',
    kept: 'The exception: {count, plural, one {# game that another import holds} other {# games that other imports hold}}.',
    leaderboard: 'See the leaderboard',
  },
  results: {
    title: 'Imported results',
    player: 'Filter by player',
    none: 'No results to show.',
    toMove: 'If a name was taken for the wrong person, choose that player to move their games.',
  },
  withdraw: {
    ask: 'Withdraw the import',
    about:
      'This voids the import’s games, amended ones too, and ratings are worked out again without them. A game stays if it is also in another import or a tournament, or came in another way. The players remain. You can upload the file again later.',
    confirm: 'Withdraw',
  },
} satisfies Translation<typeof tr>;
