import type { Translation } from '../i18n/locales.js';
import type tr from './inbox.tr.js';

export default {
  none: 'Nothing yet. Invitations, disputes, rulings and corrected ratings appear here.',
  new: 'New',
  kinds: {
    invitation: 'A game is waiting for you to join',
    dispute: 'A game of yours is disputed',
    ruling: 'There is a ruling on a game of yours',
    'rating-corrected': 'Your rating was corrected',
    'claim-approved': 'Your claim was approved, and the games are now yours',
    'claim-refused': 'Your claim to a record was refused',
  },
} satisfies Translation<typeof tr>;
