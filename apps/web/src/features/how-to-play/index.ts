// The game, explained to someone who has never played it.
export { Lessons } from './lessons.js';
export { twoLetterWords } from './queries.js';
export { TileValues } from './tile-values.js';
export { TwoLetterWords } from './two-letter-words.js';
