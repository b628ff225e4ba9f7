// Importing a results file.
export { ImportList } from './import-list.js';
export { ImportView } from './import-view.js';
export { importById, imports } from './queries.js';
export { UploadResultsFile } from './upload-results-file.js';
