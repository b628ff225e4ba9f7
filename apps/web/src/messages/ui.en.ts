import type { Translation } from '../i18n/locales.js';
import type tr from './ui.tr.js';

export default {
  loading: 'Loading…',
  stale: 'The server cannot be reached. What you see may be out of date.',
  retry: 'Try again',
  more: 'Show more',
  close: 'Close',
  cancel: 'Cancel',
  save: 'Save',
  print: 'Print',
  copy: 'Copy',
  copied: 'Copied',
  inTdk: 'Look up in TDK’s dictionary:',
  previewChanged:
    'Something changed while you were looking, so nothing was done. The preview is now up to date: check it, and confirm again.',
  masked: 'Masked in public',
  ownGame: 'Nobody amends a game of their own. An assistant, a referee or an admin can.',
  merge: {
    title: 'Are these two the same person?',
    player: 'To be merged:',
    into: 'Remains:',
    holds:
      '{games, plural, one {# game} other {# games}}, {tournaments, plural, one {# tournament} other {# tournaments}}',
    hasAccount: 'Has an account',
    confirm: 'Merge',
    needsAdmin:
      'These players have results or entries outside your tournaments. Only an admin can do this.',
  },
  typed: {
    label: 'Or type a name',
    add: 'Add',
    ask: 'Is “{name}” one of these, or someone new?',
    someoneNew: 'Add as someone new',
  },
  picker: {
    placeholder: 'Name or number',
    pick: 'Pick',
    searching: 'Searching…',
    nobody: 'No player has that name.',
    standing: '{rating} · {games, plural, one {# game} other {# games}}',
  },
} satisfies Translation<typeof tr>;
