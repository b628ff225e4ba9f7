// Naming, linking to and picking a player.
export { Chosen } from './chosen.js';
export { mergeAsPreviewed, MergeDialog, previewMerge } from './merge-dialog.js';
export { nameOf, PlayerLink } from './player-link.js';
export { PlayerPicker } from './player-picker.js';
export { merges, playerById } from './queries.js';
