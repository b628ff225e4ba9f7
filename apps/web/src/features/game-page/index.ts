// The page of a game, which puts the other features together.
export { GamePage } from './game-page.js';
