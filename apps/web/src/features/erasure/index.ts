// Erasing a person, or the texts of a dispute.
export { EraseDisputeTexts } from './erase-dispute-texts.js';
export { ErasePerson } from './erase-person.js';
