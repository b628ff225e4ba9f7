// Uploading GCG files.
export { UploadGames } from './upload-games.js';
