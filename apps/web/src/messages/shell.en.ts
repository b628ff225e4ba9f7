import type { Translation } from '../i18n/locales.js';
import type tr from './shell.tr.js';

export default {
  description: 'Turkish Scrabble games, ratings and tournaments, with every move open to proof.',
  skip: 'Skip to content',
  menu: 'Menu',
  search: 'Search the site',
  home: 'Back to the home page',
  logIn: 'Log in',
  signUp: 'Sign up',
  logOut: 'Log out',
  account: 'Account: {name}',
  inbox: 'Inbox',
  inboxUnread: 'Inbox: {count, number} new',
  guest: {
    playing: 'Sign up, and this game stays yours.',
    logOut: 'Log out (you cannot return to your games)',
  },
  summons: {
    accepted: '{names} accepted. The game is waiting for you.',
    'game-started': 'Your game with {names} has started, and is waiting for you.',
    rematch: 'You are offered a rematch with {names}.',
    go: 'Go to the game',
  },
  myPage: 'My page',
  myGames: 'My games',
  preferences: 'Language and theme',
  language: 'Language',
  theme: 'Theme',
  themes: { system: 'Auto', light: 'Light', dark: 'Dark' },
  notFound: {
    title: 'Page not found',
    text: 'There is nothing at this address. Part of the link may be missing.',
  },
  error: {
    title: 'The page could not be shown',
    text: 'The server had a problem, or the connection dropped. Try again in a moment.',
  },
} satisfies Translation<typeof tr>;
