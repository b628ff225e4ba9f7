import pg from 'pg';
import type { RowChange, RowWriter } from './rows.js';

/** What a command takes for granted. It is checked in the statement that stores the command. */
export interface Precondition {
  /** From `defineCondition`. */
  readonly row: RowChange;
  /** Throws if it does not hold. Asked before any answer that no such statement has vouched for. */
  confirm(): Promise<void>;
}

const NOT_NULL_VIOLATION = '23502';

/** Rows that are stored nowhere, and fail their statement unless `query` finds one row for `given.value`. */
export function defineCondition(name: string, query: string): RowWriter<{ value: string }> {
  const table: RowWriter<{ value: string }> = {
    name,
    columns: ['value'],
    // Plain SQL cannot raise an error, but a stream without an id does.
    sql: (parameter) => `INSERT INTO streams (id) SELECT NULL
      FROM json_to_recordset(${parameter}) given(value text) WHERE (SELECT true FROM (${query}) found) IS NULL`,
    row: (values) => ({ table, values }),
  };
  return table;
}

export function isUnmetCondition(error: unknown): boolean {
  if (!(error instanceof pg.DatabaseError) || error.code !== NOT_NULL_VIOLATION) return false;
  return error.table === 'streams' && error.column === 'id';
}
