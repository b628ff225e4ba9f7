import type { Translation } from '../i18n/locales.js';
import type tr from './reassignments.tr.js';

export default {
  ask: {
    game: 'Move to another player',
    import: 'Move their games to another player',
    tournament: 'Move the entry to another player',
  },
  about: {
    game: 'The person whom you choose takes the place of {name} in this game. Ratings are worked out again.',
    import:
      'The person whom you choose takes the place of {name} in every game of this file. Ratings are worked out again. Uploading the same file again does not undo it.',
    tournament:
      'The person whom you choose gets the entry, the games and the rank of {name} in this tournament. Ratings are worked out again.',
  },
  wrong: 'The wrong person',
  right: 'Who really played?',
  known: 'A known player',
  new: 'Someone new',
  pick: 'The right player',
  name: 'The new player’s name',
  reason: 'Reason',
  reasonIsPublic: 'It goes into the game’s public record, so write no name in it.',
  move: 'Move',
  moved: '{count, plural, one {# game was} other {# games were}} moved.',
  profile: 'The player’s page',
  unmovable:
    '{count, plural, one {# game stays} other {# games stay}}, having been played online or in a tournament. A tournament’s games are moved from its list of entrants.',
  moveRest: 'Move the other {count, number}',
} satisfies Translation<typeof tr>;
