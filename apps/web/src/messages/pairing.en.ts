import type { Translation } from '../i18n/locales.js';
import type tr from './pairing.tr.js';

export default {
  race: {
    hint: 'A prize race is for the last rounds: those with a chance of a prize meet those who can catch them. The Gibson rule always applies in it.',
  },
  clubmates: {
    avoid: 'Keep club- and schoolmates apart',
    avoidHint: 'Nobody gets a rematch for it. In a round robin everyone still meets.',
    until: 'Last round in which they are kept apart',
    together: 'Table {table, number} holds club- or schoolmates: {names}',
  },
  reasons: {
    'can-catch': '{one} is in place {place, number}, and {other} can still take it.',
    'both-chasing': 'Both are outside the prizes, and both can reach place {place, number}.',
    'last-round': 'The last round: contenders meet their neighbours in the standings.',
    'nearest-contender':
      '{one} is in place {place, number}. Nobody who can take it is left, so they meet another contender.',
    'odd-contender': '{one} is a contender, and no suitable contender is left to meet them.',
    gibson: '{one} is sure of place {place, number}, and this game decides no prize.',
    'gibson-in-race':
      '{one} is sure of place {place, number}, and meets {other} because nobody outside the race is left.',
  },
  chances: {
    title: 'Each player’s chances',
    method:
      'The rest of the event was played {runs, number} times, with every game an even chance. Rounds left: {roundsLeft, number}. Prize places: {prizes, number}.',
    player: 'Player',
    first: 'First',
    prize: 'A prize',
    prospect: 'Prospect',
    status: {
      gibsonized: 'Sure of place {place, number}',
      contender: 'Contender, for place {place, number} at best',
      'long-shot': 'Only an outside chance',
      out: 'Out of the prizes',
    },
  },
} satisfies Translation<typeof tr>;
