export { DataFolder, type Engine, ENGINES } from './data-folder.js';
export {
  attachEmbeddedDatabase,
  type EmbeddedDatabase,
  type EmbeddedOptions,
  openEmbeddedDatabase,
} from './open.js';
export { findPostgres } from './postgres/binaries.js';
export { type PostgresServer, startPostgres } from './postgres/start.js';
export { StatementTap } from './statement-tap.js';
