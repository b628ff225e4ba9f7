import type { Translation } from '../i18n/locales.js';
import type tr from './inbox.tr.js';

export default {
  none: 'Nothing yet. Invitations, disputes, rulings and corrected ratings appear here.',
  new: 'New',
  kinds: {
    invitation: 'A game is waiting for you to join',
    'game-started': 'Your game has started, and waits for you to open it',
    rematch: 'Your opponent asks for a rematch',
    dispute: 'A game of yours is disputed',
    ruling: 'There is a ruling on a game of yours',
    appeal: 'The ruling on a game of yours is appealed',
    onAppeal: 'There is a ruling on appeal on a game of yours',
    disqualified: 'You were disqualified from a tournament',
    'disqualification-undone': 'Your disqualification was undone',
    'rating-corrected': 'Your rating was corrected',
    'claim-approved': 'Your claim was approved, and the games are now yours',
    'claim-refused': 'Your claim to a record was refused',
  },
  asOfficial: {
    dispute: 'A dispute was opened on which you may rule',
    ruling: 'A dispute was ruled on',
    appeal: 'A ruling is appealed',
    onAppeal: 'An appeal was ruled on',
  },
} satisfies Translation<typeof tr>;
