// What a tournament did to its players' ratings.
export { ratingReportOf } from './queries.js';
export { RatingReportTab } from './report-tab.js';
