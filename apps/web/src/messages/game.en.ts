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
    stalemate: 'Play came to a standstill.',
    'one-left': 'Only one player was left.',
    awarded: 'By a referee’s ruling.',
    declared: 'The result was declared at the table.',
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
