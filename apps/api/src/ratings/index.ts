// Ratings, the leaderboard and players' pages.
export { bestPlaysIn } from './rankings/best-plays.js';
export { RatingForecast } from './rating-forecast.js';
export { Ratings, playerView, type RatedProfile } from './ratings.js';
export { RatingsModule } from './ratings.module.js';
export { RatingSettings } from './settings.js';
export {
  RATE_GAMES,
  areRatingsPending,
  reratingOfGamesFoundBy,
  reratingOfImport,
} from './stale-ratings.js';
