export { type Engine, ENGINES } from './data-folder.js';
export {
  attachEmbeddedDatabase,
  type EmbeddedDatabase,
  type EmbeddedOptions,
  openEmbeddedDatabase,
} from './open.js';
export { findPostgres } from './postgres/binaries.js';
