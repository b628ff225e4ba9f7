import type { Translation } from '../i18n/locales.js';
import type tr from './rules.tr.js';

export default {
  more: 'More settings',
  botLevel: {
    label: 'The bot’s level',
    names: {
      beginner: 'Beginner',
      greedy: 'Medium',
      strong: 'Strong',
    },
    hints: {
      beginner: 'Knows only short, common words.',
      greedy: 'Knows every word, and always lays its highest-scoring play.',
      strong: 'Also weighs the tiles that it keeps, and works out the endgame.',
    },
  },
  preset: {
    label: 'Preset',
    names: {
      classic: 'Classic',
      tournament: 'Tournament',
    },
    hints: {
      classic: 'The rules in the box. No clock, and an unlisted word is refused.',
      tournament: '25 minutes each. A word stands unless it is challenged.',
    },
  },
  ending: {
    label: 'Ending',
    names: {
      'last-round': 'Last round',
      'first-out': 'First out',
    },
    hints: {
      'last-round': 'Once the bag is empty, everyone has one more turn.',
      'first-out': 'Once the bag is empty, play goes on until someone goes out.',
    },
  },
  challenge: {
    label: 'Challenges',
    names: {
      void: 'None',
      single: 'Free',
      double: 'Lose a turn',
      'five-point': '5 points',
      'ten-point': '10 points',
    },
    hints: {
      void: 'An unlisted word is refused, at no cost.',
      single: 'A wrong challenge costs nothing.',
      double: 'A wrong challenge costs the challenger the turn.',
      'five-point': 'A wrong challenge gives the player 5 points.',
      'ten-point': 'A wrong challenge gives the player 10 points.',
    },
  },
  clock: {
    label: 'Clock',
    use: 'Play with a clock',
    none: 'None',
    hint: 'Each started minute of overtime costs 10 points, and its end forfeits the game.',
    noneHint: 'Without one, seven days with no move forfeit the game.',
    minutes: 'Minutes each',
    overtime: 'Overtime minutes',
    summary: '{minutes, number} min + {overtimeMinutes, number} min overtime',
  },
  starter: {
    label: 'Starter',
    draw: 'Decided by drawing tiles',
  },
  exchangeMinimum: {
    label: 'Fewest tiles in the bag for an exchange',
    short: 'Exchanges',
    summary: 'While the bag holds {count, number} or more',
  },
  stalemate: {
    label: 'Stalemate',
    names: {
      'two-passes': 'Ends when all pass twice in a row',
      'three-scoreless': 'Ends after three scoreless rounds',
    },
  },
  outBonus: {
    label: 'Tiles left over',
    names: {
      transfer: 'Deducted, and added to whoever went out',
      double: 'Added twice to whoever went out',
    },
  },
  joinMinutes: 'Minutes to join',
  disputeHours: {
    label: 'Hours to open a dispute',
    short: 'Disputes',
    summary: 'Up to {hours, plural, one {# hour} other {# hours}} after the end',
  },
} satisfies Translation<typeof tr>;
