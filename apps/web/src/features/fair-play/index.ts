// Evidence on fair play, for referees.
export { FairPlayEvidence } from './evidence.js';
export { fairPlayOf, fairPlayPath, scopeOf } from './queries.js';
