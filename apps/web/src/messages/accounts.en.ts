import type { Translation } from '../i18n/locales.js';
import type tr from './accounts.tr.js';

export default {
  username: 'Username',
  password: 'Password',
  newPassword: 'New password',
  displayName: 'Your name',
  hints: {
    displayName: 'Shown in games and on the leaderboard.',
    username: 'Used only to log in.',
    password: 'At least 8 characters.',
  },
  faults: {
    displayName: 'A name needs at least one letter or digit.',
    username: 'Use only letters, digits and . _ @ + - with no spaces.',
    password: 'A password has 8 to 200 characters.',
  },
  logIn: {
    title: 'Log in',
    submit: 'Log in',
    asGuest:
      'Games that you played as a guest cannot move to an existing account, and once you log in you cannot go on with them. Finish them first, or sign up instead.',
    noAccount: 'No account yet? <link>Sign up</link>',
    forgotten: 'If you have forgotten your password, ask an admin.',
  },
  signUp: {
    title: 'Sign up',
    submit: 'Create account',
    asGuest:
      'The games that you played as a guest stay with your new account. With it you can play rated games, invite friends and enter tournaments.',
    hasAccount: 'Already have an account? <link>Log in</link>',
  },
  change: {
    current: 'Current password',
    submit: 'Change the password',
    done: 'Your password is changed, and you are logged out on every other device.',
  },
  sessions: {
    title: 'Your logins',
    current: 'This device',
    end: 'End this login',
    endAll: 'Log out everywhere',
    none: 'You are logged out.',
  },
  reset: {
    title: 'Reset your password',
    submit: 'Save the password',
    done: 'Your password is saved. You can log in with it now.',
    noToken: 'Open this page with the one-time link that an admin gives you.',
  },
  setUp: {
    title: 'First-run set-up',
    lead: 'The account that you create here will be the site’s admin.',
    submit: 'Create the admin',
    noToken: 'Open this page with the one-time link that Istaka printed when it started.',
  },
} satisfies Translation<typeof tr>;
