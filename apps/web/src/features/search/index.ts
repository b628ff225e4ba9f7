// One search for players, clubs, tournaments and words. It needs no script in the browser.
export { resultsFor } from './queries.js';
export { Results } from './results.js';
export { SearchForm } from './search-form.js';
