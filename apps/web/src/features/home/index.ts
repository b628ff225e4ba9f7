// The parts of the front page.
export { FrontPage } from './front-page.js';
export { Hero } from './hero.js';
export { awaiting, home } from './queries.js';
export { Section } from './section.js';
