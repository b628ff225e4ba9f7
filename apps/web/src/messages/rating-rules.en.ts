import type { Translation } from '../i18n/locales.js';
import type tr from './rating-rules.tr.js';

export default {
  lead: 'Ratings are Elo ratings. K is the most that one game can move a rating. Each game follows the policy of the day on which it was played.',
  policy: {
    title: 'Policies and their dates',
    always: 'From the beginning',
    since: 'From <day></day>',
    figures:
      'A new player starts at {initial}. K is {provisionalK, number} in the first {provisionalGames, plural, one {game} other {# games}}, and then {establishedK, number}.',
    inForce: 'In force',
    change: 'Change the policy',
    initial: 'A new player’s rating',
    provisionalGames: 'Number of first games',
    provisionalK: 'K in the first games',
    establishedK: 'K in later games',
    from: 'First day',
    fromHint: 'The games played from that day on are rated again.',
    forAll: 'Apply it to all games, from the beginning',
    preview: 'See what would change',
    confirm: 'Apply this policy?',
    replaces: 'It replaces:',
    apply: 'Apply the policy',
    saved: 'The policy is saved. Ratings follow in a few seconds.',
  },
  pool: {
    title: 'Pools',
    about:
      'Each rated game counts towards the overall rating and in one pool: over the board, online or school. A pool’s rating comes from that pool’s games alone. The school pool has the games of tournaments and imports that are marked as school events.',
    label: 'Rating pool',
    hint: 'Choose “School” for a school event. Games already played move to the pool too; the overall rating stays as it is.',
    asPlayed: 'As each game was played',
    saved: 'The pool is changed.',
  },
  titles: {
    title: 'Titles',
    about:
      'A player holds the highest title whose thresholds they meet today, and loses it if their rating falls below.',
    none: 'No title has been set up yet.',
    edit: 'Edit the titles',
    add: 'Add a title',
    remove: 'Remove',
    name: 'Title',
    rating: 'Minimum rating',
    minimumGames: 'Minimum games',
  },
  initial: {
    title: 'Initial rating',
    about:
      'The player starts from this rating in every pool. All their games are rated again, which moves their opponents too.',
    rating: 'Rating',
    takeBack: 'Take the initial rating back',
    reason: 'Reason',
    reasonHint: 'Only officials and the player see it.',
    saved: 'Saved. Ratings follow in a few seconds.',
  },
  entryList: {
    title: 'Initial ratings from the list',
    about:
      'The ratings that you typed into the list only seed this tournament. If you wish, the players’ own ratings start from them too.',
    open: 'Review the typed ratings',
    none: 'No rating was typed for any entrant.',
    own: 'You cannot give yourself an initial rating',
    has: 'Has the initial rating {rating}',
    earlierGames:
      '{count, plural, one {# earlier game is} other {# earlier games are}} rated again too',
    preview: 'See what would change',
    give: '{count, plural, one {Give # initial rating} other {Give # initial ratings}}',
    given: '{count, plural, one {# initial rating was} other {# initial ratings were}} given.',
  },
} satisfies Translation<typeof tr>;
