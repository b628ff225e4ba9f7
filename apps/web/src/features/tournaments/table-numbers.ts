import type { Tournament } from '@istaka/contracts';

type Numbered = Pick<Tournament['divisions'][number], 'firstTable'>;

/** The API counts each division's tables from 1. This is the number that people see. */
export function hallTable(division: Numbered | undefined, table: number): number {
  return (division?.firstTable ?? 1) + table - 1;
}

export function hallTables(division: Numbered | undefined, tables: readonly number[]): string {
  return tables.map((table) => hallTable(division, table)).join(', ');
}
