export { default as board } from './board.en.js';
export { default as navigation } from './navigation.en.js';
export { default as problems } from './problems.en.js';
export { default as shell } from './shell.en.js';
export { default as ui } from './ui.en.js';
