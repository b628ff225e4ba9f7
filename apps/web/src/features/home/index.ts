// The parts of the front page.
export { Hero } from './hero.js';
export { awaiting, recentGames, showcase, TOP_PLAYERS } from './queries.js';
export { Section, SideBySide } from './section.js';
