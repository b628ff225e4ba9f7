import type { Translation } from '../i18n/locales.js';
import type tr from './desk-pairing.tr.js';

export default {
  seating: {
    tables: 'Tables',
    unreadable: 'Each line needs 2, 3 or 4 entrant numbers.',
    numbersOnly: 'Type entrant numbers only.',
    save: 'Save',
  },
  pairing: {
    allPaired: 'No round is left to pair.',
    toFinish: 'Go to the finish',
    present: 'The {present, number} of {all, number} entrants who are checked in will be paired.',
    blocked:
      'Round {round, number} still awaits tables: {tables}. To go on, pair from earlier standings.',
    system: 'Pairing system',
    basis: 'Pair from',
    seeding: 'The seeding',
    after: 'Standings after round {round, number}',
    latest: 'All results so far',
    pair: 'Pair',
    pairAgain: 'Pair again',
  },
  draft: {
    title: 'Draft of round {round, number}',
    tables: 'Tables of the draft',
    inOrder: 'Players (the first starts)',
    discard: 'Discard',
    edit: 'Edit by hand',
    editHint:
      'A table a line, as entrant numbers with the starter first. Everyone checked in must appear once.',
    publish: 'Publish',
    publishStale: 'Publish anyway',
    stale:
      'This draft is stale: its results, entrants, clubs or settings have changed. Pair again.',
    gibson: '{name} cannot be caught (the Gibson rule), and is paired out of the race for prizes.',
    warnings: {
      rematch: 'A rematch: {names} (earlier rounds: {rounds})',
      'repeated-bye': 'Another bye: {names} (earlier rounds: {rounds})',
    },
    swapHint: 'To swap two players, press one name and then the other.',
    noTables: 'No tables yet. Seat the players with “Edit by hand”.',
  },
} satisfies Translation<typeof tr>;
