// What the engine says of stored games: reviews, best play and evidence on fair play.
export { AnalysisModule } from './analysis.module.js';
export { AnalysisSettings } from './settings.js';
