// Official rating lists: publishing, reading and printing one.
export { ListIndex } from './list-index.js';
export { ListPrintout } from './list-printout.js';
export { ListView } from './list-view.js';
export { entriesOf, listById, listPath, printoutOf, ratingLists } from './queries.js';
