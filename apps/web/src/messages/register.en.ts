import type { Translation } from '../i18n/locales.js';
import type tr from './register.tr.js';

export default {
  edit: 'Edit the record',
  publicName: 'The public sees: {name}.',
  minor:
    'A minor’s name stays masked, asked for or not, until the end of the year in which they turn 18. The birth year on record decides this.',
  fields: {
    name: 'Name',
    nameHint: 'If you change it, the old name still finds the player, in searches and in files.',
    club: 'Club',
    city: 'City',
    birthYear: 'Birth year',
    birthYearHint:
      'Never public. The name is always masked until the end of the year in which the player turns 18.',
    mask: 'Mask the name',
    maskHint: 'Officials see the whole name, and others only the initials and the number.',
  },
  former: {
    title: 'Former names',
    about: 'A name that is forgotten no longer finds this player.',
    forget: 'Forget {name}',
  },
  mine: {
    title: 'Your name in public',
    about:
      'If you mask your name, games, tournaments and the leaderboard show only your initials and your number, and your city is hidden. Officials still see the whole name.',
    mask: 'Mask my name',
    unmask: 'Show my name',
  },
  find: {
    title: 'Find a player',
    about: 'Name, club, city, birth year and mask are changed on the player’s page.',
    search: 'Player',
  },
  add: {
    title: 'New person',
    submit: 'Add the person',
    known: 'Someone has this name already',
    knownHint:
      'If your person is one of these, cancel. Someone else is added as another person, with a number of their own.',
    namesake: 'Someone else; add them',
  },
  doubles: {
    none: 'No two records look like one person.',
    'same-name': 'The same name',
    'similar-name': 'Similar names',
    merge: 'Merge',
    twoPeople: 'Two people',
  },
} satisfies Translation<typeof tr>;
