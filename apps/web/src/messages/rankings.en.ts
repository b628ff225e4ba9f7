import type { Translation } from '../i18n/locales.js';
import type tr from './rankings.tr.js';

export default {
  leaderboard: 'Leaderboard',
  nobodyRated: 'No rated game has been played yet.',
  nobodyMatches: 'No player fits these filters.',
  rank: 'Rank',
  player: 'Player',
  rating: 'Rating',
  change: 'Change',
  games: 'Games',
  winRate: 'Win rate',
  record: '{games, plural, one {# game} other {# games}} · {winRate, number, percent}',
  provisional: 'Provisional rating',
  legend:
    'A question mark shows a provisional rating, from fewer than {games, number} rated games. The change is over the last ten rated games. A tie is half a win.',
  export: 'Download as CSV',
  asOf: 'The ranking at the end of <day></day>, with any later corrections.',
  today: 'Back to today',
  filters: {
    search: 'Find a player',
    club: 'Club',
    anyClub: 'All clubs',
    asOf: 'On a past date',
    active: 'Played in the last year',
    established: 'At least {games, number} games',
  },
  records: {
    title: 'Records',
    lead: 'The highest scores of rated games.',
    games: 'Highest game',
    plays: 'Highest play',
    noPlays: 'No game with recorded moves yet.',
    word: 'Word',
    day: 'Date',
    score: 'Score',
  },
} satisfies Translation<typeof tr>;
