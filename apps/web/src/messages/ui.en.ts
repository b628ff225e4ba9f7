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
  picker: {
    placeholder: 'Search by name',
    searching: 'Searching…',
    nobody: 'No player has that name.',
    standing: '{rating} · {games, plural, one {# game} other {# games}}',
  },
} satisfies Translation<typeof tr>;
