// The public log's formats: its tree, its tiles, its checkpoints and its leaves.
export { utf8Text } from './bytes.js';
export * from './checkpoint.js';
export * from './game-leaf.js';
export * from './leaf-parts.js';
export * from './leaves.js';
export * from './merkle.js';
export * from './note.js';
export * from './tiled-tree.js';
export * from './tiles.js';
