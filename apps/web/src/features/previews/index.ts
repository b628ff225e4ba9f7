// The pictures of shared links, and the site's icons. They hold only what a stranger may read.
export { gamePicture } from './game-picture.js';
export { iconPicture } from './icon-picture.js';
export { playerPicture } from './player-picture.js';
export { sitePicture } from './site-picture.js';
export { standingsPicture } from './standings-picture.js';
