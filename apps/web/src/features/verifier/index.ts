// Checking a game's signed record in the browser.
export { VerifyButton } from './verify-button.js';
