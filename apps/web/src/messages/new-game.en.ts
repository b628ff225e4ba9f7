import type { Translation } from '../i18n/locales.js';
import type tr from './new-game.tr.js';

export default {
  title: 'New game',
  lead: 'Choose up to three opponents. The game starts once everyone has joined.',
  opponents: 'Opponents',
  way: 'How to invite',
  ways: {
    name: 'By name',
    link: 'By link',
  },
  seats: 'Table (you included)',
  seatCount: '{count, number} players',
  byLink: 'Whoever has the link can take a seat.',
  makeLink: 'Create the link',
  addPlayer: 'Add a player',
  addBot: 'Add the bot',
  remove: '{name}: remove from the game',
  rated: 'Rated game',
  officialsRate: 'Here only officials create rated games.',
  botIsUnrated: 'Games with the bot are never rated.',
  rules: 'Rules',
  start: 'Start the game',
  invite: 'Send the invitation',
  chooseFirst: 'Choose an opponent first.',
} satisfies Translation<typeof tr>;
