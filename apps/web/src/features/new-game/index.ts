// Setting up an online game.
export { NewGameForm } from './new-game-form.js';
