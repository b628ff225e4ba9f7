// A game checked line by line, for a referee.
export { GameAudit } from './game-audit.js';
