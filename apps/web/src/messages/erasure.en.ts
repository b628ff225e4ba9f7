import type { Translation } from '../i18n/locales.js';
import type tr from './erasure.tr.js';

export default {
  confirm: 'Erase for good',
  understood: 'I understand that this cannot be undone.',
  copiesStay: 'Older backups, and files that were already downloaded, do not change.',
  person: {
    title: 'Erase a person',
    about:
      'Erases a person’s name, account and texts for good. Their games stay, and still verify.',
    who: 'Person to erase',
    erasing:
      'This person’s name, account, texts and photos are erased for good. Their games and rating stay, under the name “Anonim”.',
    done: 'Erased. <link>See what remains</link>',
  },
  dispute: {
    title: 'Erase the texts',
    erasing:
      'This dispute’s reason, replies, photos and the reasons of its rulings are erased for good. The decisions and their remedies stay, and the game still verifies.',
  },
} satisfies Translation<typeof tr>;
