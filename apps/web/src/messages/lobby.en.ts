import type { Translation } from '../i18n/locales.js';
import type tr from './lobby.tr.js';

export default {
  title: 'Lobby',
  playNow: 'Play the bot now',
  level: '{level} bot: {hint}',
  noAccountNeeded: 'No account needed.',
  logInToPlay: 'Log in to play',
  findOpponent: 'Find an opponent',
  inviteFriend: 'Invite a friend',
  offers: 'Open offers',
  noOffers: 'Nobody is waiting right now.',
  accept: 'Accept',
  acceptFrom: 'Accept: {name}',
  yours: 'Your offer',
  outsideRange: 'Your rating is out of range',
  range: {
    between: 'Rating {min}–{max}',
    from: 'Rating {min} or more',
    upTo: 'Rating up to {max}',
  },
  newOffer: 'Make an offer',
  minutes: 'Minutes for each player',
  spread: 'The opponent’s rating, around yours',
  anyRating: 'Any',
  rated: 'Rated game',
  ratedHint: 'Guests cannot accept an offer that is rated or has a range.',
  officialsRate: 'Here only officials create rated games.',
  post: 'Post the offer',
  asGuest: 'As a guest you play unrated.',
  yourOffer: 'Your offer',
  waiting: 'Waiting for an opponent.',
  withdraw: 'Withdraw the offer',
  staysWhileHere:
    'The offer is listed for as long as you are on this site. On any other page of it, you are told when it is accepted.',
  accepted: 'Your offer was accepted. Opening the game…',
  opening: {
    waitsWithClock:
      'The clocks wait for {names} to open the game. Otherwise it is aborted unrated on <time></time>.',
    waits:
      'Waiting for {names} to open the game. Otherwise it is aborted unrated on <time></time>.',
    here: 'I am here',
    cancel: 'Cancel the game',
    aborted: 'The game was aborted because {names} never opened it. No rating has changed.',
  },
  rematch: {
    ask: 'Ask for a rematch',
    waiting: 'Waiting for an answer to the rematch.',
    withdraw: 'Take it back',
    askedRated: 'A rated rematch is asked for by {names}.',
    askedUnrated: 'An unrated rematch is asked for by {names}.',
    accept: 'Accept',
    decline: 'Decline',
    declined: '{name} declined the rematch.',
    starting: 'Opening the rematch…',
    goTo: 'Go to the rematch',
  },
} satisfies Translation<typeof tr>;
