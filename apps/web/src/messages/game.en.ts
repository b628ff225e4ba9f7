import type { Translation } from '../i18n/locales.js';
import type tr from './game.tr.js';

export default {
  players: 'Players',
  review: 'Game review',
  record: 'Signed record',
  noMovesYet: 'This game is being played at its table. No move has been entered yet.',
  scoreOnly: 'Only the result of this game was recorded, not its moves.',
  disconnected: 'The connection dropped. Reconnecting…',
  lastRound: 'Last round: the bag is empty, and everyone has one more turn.',
  won: '{names} won.',
  tied: '{names} tied.',
  settling: 'The game is over. Working out the result…',
  stopped: {
    referee: 'A referee has stopped the clock.',
    restore: 'The game was restored from a backup, and waits for a referee to start the clock.',
  },
  ending: {
    'last-round': 'The last round was played.',
    'went-out': 'A player went out.',
    'one-left': 'Only one player was left.',
    awarded: 'By a referee’s ruling.',
    declared: 'The result was declared at the table.',
  },
  left: {
    resigned: '{name} resigned.',
    time: '{name} ran out of time.',
    idle: '{name} forfeited by not moving for too long.',
  },
  wentOut: '{name} went out.',
  stalemate: {
    'two-passes': 'The game ended because everyone passed twice in a row.',
    'three-scoreless': 'The game ended because everyone had three scoreless turns in a row.',
  },
  decidedBy: {
    racks: 'The tiles left on the racks decided it: {figures}.',
    overtime: 'The time penalty decided it: {figures}.',
    ruling: 'A referee’s change to the score decided it: {figures}.',
  },
  rating: {
    yours: 'Your rating:',
    theirs: 'Ratings:',
    pending: 'Working out the ratings…',
    unknown: 'The change in ratings cannot be read just now.',
    none: 'This game does not count for ratings.',
  },
  verdict: {
    won: 'Challenge upheld:',
    failed: 'Challenge failed:',
    comesOff: 'The play came off the board.',
    stands: 'The play stands.',
    paid: 'The play stands, and earns {points, number} more points.',
    turnLost: 'The play stands, and the challenger loses a turn.',
  },
  changedBy: {
    ruling: 'A referee’s ruling changed the result.',
    amendment: 'An official amended the result.',
  },
  copy: {
    about:
      'This game is also recorded elsewhere, with the same players and day. Only that record counts.',
    original: 'Open the one that counts',
    separate: 'It is another game; count it',
  },
  unopened: 'The game was aborted because {names} never opened it. No rating has changed.',
  void: {
    declined: 'The invitation was declined.',
    cancelled: 'The game was cancelled before it began.',
    lapsed: 'The invitation expired.',
    ruling: 'A referee’s ruling voided the game.',
    withdrawn: 'This result was withdrawn.',
  },
  seat: {
    ready: 'Ready',
    awaited: 'Awaited',
    left: 'Left',
    place: '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
    tiles: '{count, plural, one {# tile} other {# tiles}}',
  },
  tabs: {
    label: 'Details of the game',
    moves: 'Moves',
    unseen: 'Tiles',
    best: 'Best plays',
    about: 'About',
  },
  facts: {
    date: 'Date',
    lexicon: 'Lexicon version',
  },
  deal: {
    kept: 'Your browser took part in shuffling the tiles. When the game is over, it checks the draws by itself.',
    unknown:
      'You did not join from this browser. If you did not join elsewhere either, tell a referee.',
  },
  invitation: {
    invited: 'You are invited to this game',
    waiting: 'Waiting for the players',
    awaited: 'Yet to join: {names}',
    lapses: 'Open until <time></time>',
    link: 'Link to the game',
    join: 'Join',
    decline: 'Decline',
    cancel: 'Cancel the game',
    logIn: 'Log in if you are invited',
  },
} satisfies Translation<typeof tr>;
