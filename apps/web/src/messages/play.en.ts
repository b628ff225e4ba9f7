import type { Translation } from '../i18n/locales.js';
import type tr from './play.tr.js';

export default {
  yourTurn: 'Your turn',
  yourLastTurn: 'Your turn, and your last',
  theirTurn: '{name} to move',
  bag: '{count, plural, one {# tile} other {# tiles}} in the bag',
  play: 'Play',
  playFor: 'Play · {score, number}',
  shuffle: 'Shuffle the rack',
  recall: 'Recall the tiles',
  unseen: 'Unseen tiles',
  options: 'Options',
  alerts: { sound: 'Play a sound on my turn', title: 'Show my turn in the tab’s title' },
  ends: {
    pass: 'If you pass, the game ends.',
    exchange: 'If you exchange, the game ends.',
    'won-challenge': 'If your challenge succeeds, the game ends.',
    'failed-challenge': 'If your challenge fails, the game ends.',
    'any-challenge': 'Whether your challenge succeeds or fails, the game ends.',
  },
  lookingBack: 'You are looking at an earlier turn.',
  backToGame: 'Back to the game',
  stalled: {
    text: 'The server has not answered. Your move is being sent again.',
    cancel: 'Cancel',
  },
  inDoubt:
    'Your move is no longer being sent, but it may have reached the server. If so it stands, and will show in the list of moves.',
  pass: {
    button: 'Pass',
    title: 'Pass this turn?',
    text: 'You score nothing, and the turn goes to the next player.',
    confirm: 'Pass',
  },
  accept: {
    button: 'Accept',
    title: 'Accept the last play?',
    text: 'Accepting it ends the game.',
    confirm: 'Accept',
  },
  exchange: {
    button: 'Exchange',
    title: 'Exchange tiles',
    text: 'Choose up to {most, number} to go back in the bag. This uses up your turn.',
    confirm: '{count, plural, =0 {Exchange} one {Exchange # tile} other {Exchange # tiles}}',
  },
  challenge: {
    button: 'Challenge',
    title: 'Which words do you challenge?',
    text: 'If any of them is not in the lexicon, the play comes off.',
    confirm: 'Challenge',
  },
  resign: {
    button: 'Resign',
    title: 'Resign this game?',
    text: 'Whatever your score, you are placed below everyone who stays. This cannot be undone.',
    confirm: 'Resign',
  },
} satisfies Translation<typeof tr>;
