export * from './awarding.js';
export * from './categories.js';
export * from './feats.js';
export * from './ranked.js';
export * from './season.js';
export * from './teams.js';
