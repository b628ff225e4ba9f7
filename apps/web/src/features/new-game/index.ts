// Setting up an online game.
export { createAndJoin } from './create-and-join.js';
export { LevelPicker } from './level-picker.js';
export { NewGameForm } from './new-game-form.js';
