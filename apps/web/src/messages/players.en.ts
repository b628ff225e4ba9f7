import type { Translation } from '../i18n/locales.js';
import type tr from './players.tr.js';

export default {
  rating: 'Rating',
  rank: 'Rank',
  ratedGames: 'Rated games',
  winRate: 'Win rate',
  averageScore: 'Average score',
  bestScore: 'Best score',
  erased: 'This player’s personal data was erased. Their games remain, without a name.',
  guest: 'A guest, who plays without an account. Guests have no rating.',
  fairPlay: 'Evidence on fair play',
  invite: 'Invite to a game',
  bestGames: 'Best games',
  bestPlays: 'Best words',
  recentGames: 'Recent games',
  allGames: 'All games',
  noGames: 'This player has no games yet.',
  activity: 'The player’s history',
  chart: {
    title: 'Rating over time',
    label: 'Rating over time: lowest {low}, highest {high}, latest {last}',
    peak: 'Day-end peak',
  },
  changes: {
    title: 'Rating',
    label: 'Rating changes',
    none: 'No rated games yet.',
    game: 'Opponent',
    result: 'Result',
    formula:
      'New rating = old rating + K × (actual − expected). Each opponent beaten counts 1 and a tie 0.5; what is expected follows from the gap in ratings. With several opponents, the change is divided by their number.',
  },
  rivals: {
    title: 'Head to head',
    none: 'No opponents yet.',
    opponent: 'Opponent',
    wins: 'Wins',
    ties: 'Ties',
    losses: 'Losses',
    short: {
      wins: 'W',
      ties: 'T',
      losses: 'L',
    },
    spread: 'Spread',
  },
  tournaments: {
    title: 'Tournaments',
    none: 'No tournaments yet.',
    name: 'Tournament',
    record: 'W–L',
  },
  claim: {
    ask: 'This is me',
    title: 'Link this record to your account',
    about:
      'If an admin agrees, the games of {name} become yours and your rating is worked out again.',
    note: 'A note for the admin',
    hint: 'Something to know you by: your club, or a tournament you played in.',
    send: 'Send the request',
    pending: 'Your request awaits an admin',
  },
} satisfies Translation<typeof tr>;
