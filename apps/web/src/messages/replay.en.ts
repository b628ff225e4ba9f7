import type { Translation } from '../i18n/locales.js';
import type tr from './replay.tr.js';

export default {
  turn: 'Turn {turn, number}',
  starter: '{name} starts.',
  misplaced: 'The tiles are not placed legally, so the play has no score.',
  readRuling: 'Read the ruling',
  playStands: 'Valid: the play by {name} stands.',
  playComesOff: 'Not valid: the play by {name} comes off.',
  controls: {
    label: 'Replay',
    first: 'To the start',
    previous: 'Previous turn',
    next: 'Next turn',
    last: 'To the end',
    autoplay: 'Autoplay',
    pause: 'Pause',
    scrub: 'Position in the game',
  },
  steps: {
    start: 'Start',
    pass: 'Pass',
    exchange: 'Exchanged {count, number}',
    challengeFailed: 'Unsuccessful challenge',
    challengeWon: 'Successful challenge',
    withdrawal: 'Play withdrawn',
    'challenge-bonus': 'Challenge bonus',
    'time-penalty': 'Time penalty',
    'out-bonus': 'Went out',
    'rack-penalty': 'Tiles left over',
    settlement: 'Result',
    leave: {
      resigned: 'Resigned',
      time: 'Ran out of time',
      idle: 'Forfeited by not moving',
    },
    ruling: {
      upheld: 'Ruling: upheld',
      rejected: 'Ruling: rejected',
    },
    appeal: {
      upheld: 'On appeal: dispute upheld',
      rejected: 'On appeal: dispute rejected',
    },
  },
  settlement: {
    player: 'Player',
    played: 'Play',
    adjustment: 'Ruling',
    rackPenalty: 'Rack',
    outBonus: 'Out',
    overtime: 'Time',
    score: 'Final',
  },
  lead: {
    label: 'The lead through the game',
    ahead: '{name} leads by {points, number}',
    level: 'The scores are level',
    shared: 'The lead is shared',
  },
  unseen: {
    by: 'Unseen by {name}: {count, plural, one {# tile} other {# tiles}} ({vowels, plural, one {# vowel} other {# vowels}}).',
    offBoard:
      'Not on the board: {count, plural, one {# tile} other {# tiles}} ({vowels, plural, one {# vowel} other {# vowels}}).',
    bag: '{count, number} in the bag.',
  },
  best: {
    label: 'The best-scoring plays',
    pickTurn: 'Go to a turn to see its best-scoring plays.',
    unknownRack: 'The rack of this turn was not recorded.',
    none: 'No word could be played from this rack.',
    played: 'Played',
  },
} satisfies Translation<typeof tr>;
