// A tournament's categories, teams and prizes: setting them, showing them and printing them.
export { PrizePlanner } from './planner.js';
export { PrizesTab } from './prizes-tab.js';
export { prizesOf } from './queries.js';
export { ReportView } from './report.js';
