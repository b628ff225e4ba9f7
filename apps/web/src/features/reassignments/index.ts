// Moving games from the wrong person to the right one.
export { ReassignButton } from './reassign-button.js';
