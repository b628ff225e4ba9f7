// A result from a player's phone, by the code on their slip.
export { PhoneSlipPage } from './phone-slip.js';
