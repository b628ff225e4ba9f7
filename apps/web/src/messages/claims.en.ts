import type { Translation } from '../i18n/locales.js';
import type tr from './claims.tr.js';

export default {
  find: {
    title: 'Your past results',
    how: 'If you played in tournaments before you had an account, your results may be in a separate record. Search for your name, and claim the record on its page. Once an admin approves, its games pass to your account.',
    search: 'Find your record',
  },
  mine: {
    title: 'Your claims',
    none: 'You have no claim waiting.',
    pending: 'Awaiting approval',
  },
  queue: {
    none: 'No claim is waiting.',
    asks: '<account></account> claims the record of <record></record>',
    approve: 'Approve',
    refuse: 'Refuse',
    approveTitle: 'Approve the claim',
    refuseTitle: 'Refuse the claim',
    approving:
      'The games of “{record}” pass to the account “{account}”, and ratings are worked out again. You can undo it on the Players page.',
    refusing: '“{record}” stays apart from the account “{account}”, and the claim is removed.',
  },
} satisfies Translation<typeof tr>;
