// Checking a game's signed record in the browser.
export { HowItWorks } from './how-it-works.js';
export { DealAlarm, RecordWatch } from './record-watch.js';
export { SaveReceipt } from './save-receipt.js';
export { VerifyButton } from './verify-button.js';
export { VerifyFiles } from './verify-files.js';
