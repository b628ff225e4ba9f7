import type { Translation } from '../i18n/locales.js';
import type tr from './invitations.tr.js';

export default {
  title: 'Invitation to a game',
  lead: '{name} has opened a table for {seats, number}.',
  seats: 'At the table',
  host: 'Host',
  free: 'Free seat',
  mine: 'Your open tables',
  freeSeats: '{count, plural, one {# free seat} other {# free seats}}',
  link: 'Invitation link',
  waiting:
    'Send the link to your opponents. When the table is full, this page takes you to the game; if you leave, you will find the game in your inbox.',
  share: 'Share',
  shareText: 'Shall we play a game of Scrabble?',
  sitAsGuest: 'Sit down as a guest',
  sit: 'Take a seat',
  leave: 'Leave the table',
  close: 'Close the table',
  start: 'Start the game',
  needsAccount: 'Log in or sign up to take a seat. You will come back to this page.',
  logIn: 'Log in',
  signUp: 'Sign up',
  lapses: 'Valid until <time></time>',
  starting: 'The table is full. Opening the game…',
  full: 'This table is full.',
  watch: 'Watch the game',
  expired: 'This invitation was withdrawn, or has expired.',
  newGame: 'New game',
  rules: 'Rules',
  rated: 'Rated',
  unrated: 'Unrated',
} satisfies Translation<typeof tr>;
