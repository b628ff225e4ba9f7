// A table of a tournament, move by move from its score sheet.
export { Broadcast } from './broadcast.js';
export { watchedTable } from './watched-table.js';
