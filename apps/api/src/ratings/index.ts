// Ratings, the leaderboard and players' pages.
export { bestPlaysIn } from './rankings/best-plays.js';
export { FindPlayers } from './rankings/find-players.js';
export { GetLeaderboard } from './rankings/get-leaderboard.js';
export { clubsOfRatedPlayers } from './rankings/list-clubs.js';
export { RatingForecast, listedMoves } from './rating-forecast.js';
export { readRatingHistory } from './rating-history.js';
export { Ratings, playerView, type RatedProfile } from './ratings.js';
export { RatingsModule } from './ratings.module.js';
export { initialRatingsOf } from './rules/initial-ratings.js';
export { RulesInForce } from './rules/rules-in-force.js';
export { RatingRulesWriter } from './rules/rules-writer.js';
export { readPoolChoice, readPoolChoices } from './rules/stored-rules.js';
export { downloadReport } from './reports/report-csv.js';
export { ratingReportOf, type ReportFigures } from './reports/rating-report.js';
export { RatingSettings } from './settings.js';
export { areRatingsPending, reratingOfGamesFoundBy, reratingOfImport } from './stale-ratings.js';
