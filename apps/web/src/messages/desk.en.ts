import type { Translation } from '../i18n/locales.js';
import entrants from './desk-entrants.en.js';
import finish from './desk-finish.en.js';
import pairing from './desk-pairing.en.js';
import results from './desk-results.en.js';
import settings from './desk-settings.en.js';
import type tr from './desk.tr.js';

export default {
  title: 'Tournament desk',
  status: 'Status',
  notYours: 'Only its director and their assistants can run this tournament.',
  approximateLexicon: {
    text: 'This rated tournament uses the default word list. It holds only 77% of TDK’s headwords, so it calls some real words invalid.',
    remedy:
      'Before you publish round 1, <link>upload TDK’s index</link> and choose it on the Settings tab.',
  },
  directorsOnly: 'Only a director can create a tournament.',
  links: {
    standings: 'Standings',
    projector: 'Projector',
    judge: 'Word judge',
  },
  tabs: {
    entrants: 'Entrants',
    pairing: 'Pairing',
    results: 'Results',
    prizes: 'Prizes',
    finish: 'Finish',
    settings: 'Settings',
  },
  refusal: {
    atTable: 'At that table: {names}',
    about: 'It concerns: {names}',
    tables: 'Round {round, number}, tables: {tables}',
  },
  list: {
    title: 'My tournaments',
    none: 'You are not on the staff of any tournament yet.',
    new: 'New tournament',
    create: 'Create the tournament',
  },
  ...entrants,
  ...pairing,
  ...results,
  ...finish,
  ...settings,
} satisfies Translation<typeof tr>;
