export { Operator } from './signing.js';
export { Script } from './script.js';
