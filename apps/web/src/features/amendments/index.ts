// Correcting a result that has no moves.
export { AmendDialog } from './amend-dialog.js';
export { AmendableResults } from './amendable-results.js';
