import { createHash } from 'node:crypto';
import type { Sql } from 'sql-template-tag';
import type { z } from 'zod';
import type { Queryable } from './rows.js';

export interface StatementDefinition<Input extends unknown[], Row extends z.ZodObject> {
  sql(...input: Input): Sql;
  /** Every column that it answers with. */
  readonly row: Row;
  /** Inputs that together give every form of the SQL, for a test to run on the real schema. */
  readonly examples: readonly Readonly<NoInfer<Input>>[];
  /** Planned once for each connection. Only for SQL whose best plan is the same for any input. */
  readonly prepared?: boolean;
}

/** Hand-written SQL. Its rows are checked, never cast. */
export class Statement<Input extends unknown[], Row extends z.ZodObject> {
  constructor(readonly definition: StatementDefinition<Input, Row>) {}

  async run(database: Queryable, ...input: Input): Promise<z.output<Row>[]> {
    const { definition } = this;
    const { text, values } = definition.sql(...input);
    const name = definition.prepared ? createHash('sha1').update(text).digest('hex') : undefined;
    const { rows } = await database.query({ name, text, values });
    return rows.map((row) => definition.row.parse(row));
  }
}
