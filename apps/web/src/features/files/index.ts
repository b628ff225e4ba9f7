// What is wrong with an uploaded file.
export { FileError } from './file-error.js';
export { FileProblems, UploadError } from './file-problems.js';
