// Past results, from a results file.
export { ImportsModule } from './imports.module.js';
