// Points over several tournaments, and who qualifies by them.
export { SeasonsModule } from './seasons.module.js';
