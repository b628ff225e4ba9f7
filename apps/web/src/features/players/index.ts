// Naming, linking to and picking a player.
export { Candidate, Candidates } from './candidates.js';
export { Chosen } from './chosen.js';
export { MaskedBadge } from './masked-badge.js';
export { mergeAsPreviewed, MergeDialog, mergeNames, previewMerge } from './merge-dialog.js';
export { dotted, entrantNames, labelOf, marksOf, namesApart } from './namesakes.js';
export { nameOf, PlayerLink } from './player-link.js';
export { PlayerPicker } from './player-picker.js';
export { ABOUT_PEOPLE, merges, playerById, playersNamedLike } from './queries.js';
export { choiceOf, seatOf, settled, type Seated } from './seats.js';
export { TypedPlayer } from './typed-player.js';
export { useFactsOf } from './use-facts-of.js';
export { useMerging } from './use-merging.js';
