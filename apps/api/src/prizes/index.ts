// A tournament's categories, teams and prizes.
export { PrizesModule } from './prizes.module.js';
