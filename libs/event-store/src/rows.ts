import { createHash } from 'node:crypto';
import type { Pool, PoolClient } from 'pg';

export type Queryable = Pool | PoolClient;

export interface TableShape {
  readonly name: string;
  readonly columns: readonly string[];
  /** With a key, a row replaces the one that has it. Without, a clash is an error. */
  readonly key?: readonly string[];
  /** Sets these columns of rows that exist, and adds no row. */
  readonly updatesOnly?: boolean;
  /** Deletes the rows that have these keys, or without a key these ids. */
  readonly deletes?: boolean;
  /** In place of all that: its own clause, where `parameter` is its rows as JSON. */
  readonly sql?: (parameter: string) => string;
}

export interface RowChange {
  readonly table: TableShape;
  readonly values: object;
}

export interface RowWriter<Row> extends TableShape {
  row(values: Row): RowChange;
}

/** @deprecated Use `RowWriter`. */
export type Table<Row> = RowWriter<Row>;

export function defineTable<Row extends object>(
  name: string,
  columns: readonly (keyof Row & string)[],
  key?: readonly (keyof Row & string)[],
): RowWriter<Row> {
  const table: RowWriter<Row> = { name, columns, key, row: (values) => ({ table, values }) };
  return table;
}

/** Some columns of a table whose rows are made elsewhere. */
export function defineColumns<Row extends { id: string }>(
  name: string,
  columns: readonly (keyof Row & string)[],
): RowWriter<Row> {
  const shape = { name, columns, updatesOnly: true };
  const table: RowWriter<Row> = { ...shape, row: (values) => ({ table, values }) };
  return table;
}

function sqlFor(
  { name, columns, key, updatesOnly, deletes, sql }: TableShape,
  parameter: number,
): string {
  if (sql) return sql(`$${String(parameter)}`);
  const list = columns.join(', ');
  const source = `json_populate_recordset(NULL::${name}, $${String(parameter)})`;
  if (deletes) {
    const by = key?.join(', ') ?? 'id';
    return `DELETE FROM ${name} WHERE (${by}) IN (SELECT ${by} FROM ${source})`;
  }
  if (updatesOnly) {
    const sets = columns.map((column) => `${column} = given.${column}`).join(', ');
    return `UPDATE ${name} SET ${sets} FROM ${source} given WHERE ${name}.id = given.id`;
  }
  const insert = `INSERT INTO ${name} (${list}) SELECT ${list} FROM ${source}`;
  if (!key) return insert;
  const updates = columns
    .filter((column) => !key.includes(column))
    .map((column) => `${column} = EXCLUDED.${column}`);
  const action = updates.length > 0 ? `UPDATE SET ${updates.join(', ')}` : 'NOTHING';
  return `${insert} ON CONFLICT (${key.join(', ')}) DO ${action}`;
}

const statements = new Map<string, { name: string; text: string }>();

function statementFor(tables: readonly TableShape[]): { name: string; text: string } {
  const id = tables
    .map(({ name, columns, key }) => `${name}(${columns.join()};${String(key)})`)
    .join();
  let statement = statements.get(id);
  if (!statement) {
    const [main = '', ...others] = tables.map((table, at) => sqlFor(table, at + 1));
    const clauses = others.map((insert, at) => `write${String(at)} AS (${insert})`);
    const text = clauses.length > 0 ? `WITH ${clauses.join(', ')} ${main}` : main;
    statement = { name: createHash('sha1').update(text).digest('hex'), text };
    statements.set(id, statement);
  }
  return statement;
}

/**
 * Writes rows to any tables in one prepared statement, which is atomic and needs one round trip.
 * The first row's table is the statement's main clause, so its locks are taken first.
 */
export async function writeRows(database: Queryable, rows: readonly RowChange[]): Promise<void> {
  const byTable = new Map<TableShape, object[]>();
  for (const { table, values } of rows) {
    const list = byTable.get(table);
    if (list) list.push(values);
    else byTable.set(table, [values]);
  }
  if (byTable.size === 0) return;
  const { name, text } = statementFor([...byTable.keys()]);
  const values = [...byTable.values()].map((list) => JSON.stringify(list));
  await database.query({ name, text, values });
}
