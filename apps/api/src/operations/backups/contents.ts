// What a backup holds comes from the modules, so a table that is not Istaka's is left alone.
import type { EntityManager } from 'typeorm';
import { connectionOf, tableNameOf, type Features } from '../../platform/index.js';
import { SEQUENCES, TABLES_WITH_REFERENCES } from './catalog.sql.js';

export interface OwnTable {
  readonly name: string;
  readonly references: readonly string[];
}

/** In the modules' order. An older schema lacks some. */
export function ownTables(manager: EntityManager, features: Features): Promise<OwnTable[]> {
  return TABLES_WITH_REFERENCES.run(connectionOf(manager), features.all('tables').map(tableNameOf));
}

export function ownSequences(
  manager: EntityManager,
  features: Features,
): Promise<{ sequence: string; value: string | null }[]> {
  return SEQUENCES.run(
    connectionOf(manager),
    features.all('tables').map(tableNameOf),
    features.all('sequences'),
  );
}
