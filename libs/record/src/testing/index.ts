export { Operator } from './signing.js';
