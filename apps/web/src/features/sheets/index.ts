// Keeping and showing a score sheet.
export { EntrySummary } from './entry-summary.js';
export { FindingText } from './finding-text.js';
export { IncompleteSheet } from './incomplete-sheet.js';
export { NotationHelp } from './notation-help.js';
export { OpenSheets } from './open-sheets.js';
export { openSheets } from './queries.js';
export { ScoreSheet } from './score-sheet.js';
export { seatNames, writtenTotals } from './seats.js';
export { SheetTable } from './sheet-table.js';
export { StartSheet } from './start-sheet.js';
export { TotalsTable } from './totals-table.js';
export { readLine, readTiles, type LineFault } from './typed-line.js';
