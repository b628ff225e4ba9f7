export { default as board } from './board.tr.js';
export { default as navigation } from './navigation.tr.js';
export { default as problems } from './problems.tr.js';
export { default as shell } from './shell.tr.js';
export { default as ui } from './ui.tr.js';
