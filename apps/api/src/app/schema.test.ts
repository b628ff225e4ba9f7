import { createTestDatabase, type TestDatabase } from '@istaka/embedded-db/testing';
import { LOG_STATEMENTS, Statement } from '@istaka/event-store';
import pg from 'pg';
import type { DataSource } from 'typeorm';
import { prepareDatabase, readSettings } from '../index.js';
import { connect, connectionOf, migrate, migrateBack, transactionOn } from '../platform/index.js';
import { sourceFiles } from '../testing/source-files.js';
import { FEATURES } from './app.module.js';

let database: TestDatabase;
let orm: DataSource;
beforeAll(async () => {
  database = await createTestDatabase();
  const settings = { ...readSettings({}), database };
  await prepareDatabase(settings, null);
  orm = await connect(settings, FEATURES);
});
afterAll(async () => {
  await orm.destroy();
  await database.drop();
});

describe('entities and migrations', () => {
  /** PostgreSQL knows neither the key of a view nor whether its columns can be null. */
  const MIGRATED = `
    SELECT relname || '.' || attname AS name, format_type(atttypid, NULL) AS type, relkind = 'v' AS "isView",
      relkind = 'r' AND NOT attnotnull AS nullable,
      atthasdef OR attidentity <> '' AS "hasDefault",
      EXISTS (SELECT FROM pg_index WHERE indrelid = attrelid AND indisprimary AND attnum = ANY(indkey)) AS "isKey"
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'v') AND relname <> 'migrations'
      AND attnum > 0 AND NOT attisdropped`;
  const byName = (columns: any[]) =>
    Object.fromEntries(columns.map(({ name, ...rest }) => [name, rest]));

  function declared() {
    return orm.entityMetadatas.flatMap(({ tableName, tableType, columns }) =>
      columns.map((column) => ({
        name: `${tableName}.${column.databaseName}`,
        type: orm.driver.normalizeType(column) + (column.isArray ? '[]' : ''),
        isView: tableType === 'view',
        nullable: tableType !== 'view' && column.isNullable,
        hasDefault: column.default !== undefined || column.isGenerated,
        isKey: tableType !== 'view' && column.isPrimary,
      })),
    );
  }

  test('agree on every table, view and column', async () => {
    expect(byName(declared())).toEqual(byName(await orm.query(MIGRATED)));
  });

  test('still agree after every later migration has been undone and run again', async () => {
    await transactionOn(orm, async (manager) => {
      await migrateBack(manager, ['InitialSchema1798156800000']);
      expect(await manager.query('SELECT FROM migrations')).toHaveLength(1);
      await migrate(manager);
    });
    expect(byName(declared())).toEqual(byName(await orm.query(MIGRATED)));
  });

  test('list each table after those that it refers to, as a backup needs', async () => {
    const order = FEATURES.all('tables').map((entity) => orm.getMetadata(entity).tableName);
    const keys =
      await orm.query(`SELECT conrelid::regclass::text AS from, confrelid::regclass::text AS to
      FROM pg_constraint WHERE contype = 'f' AND connamespace = 'public'::regnamespace`);
    expect(keys.length).toBeGreaterThan(0);
    expect(keys.filter((key: any) => order.indexOf(key.from) < order.indexOf(key.to))).toEqual([]);
  });
});

describe('hand-written SQL', () => {
  const {
    BOOL,
    BYTEA,
    FLOAT8,
    INT4,
    INT8,
    NUMERIC,
    TEXT,
    UUID,
    DATE,
    TIMESTAMPTZ,
    JSON: JSON_TYPE,
    JSONB,
  } = pg.types.builtins;
  const [TEXT_ARRAY, UUID_ARRAY] = [1009, 2951];
  /** A value of each type as pg gives it, so that a column is checked even where no row comes. */
  const SAMPLES: Record<number, unknown> = {
    [BOOL]: true,
    [BYTEA]: Buffer.alloc(1),
    [INT4]: 1,
    [FLOAT8]: 1.5,
    [INT8]: '1',
    [NUMERIC]: '1',
    [TEXT]: 'text',
    [UUID]: '00000000-0000-4000-8000-000000000000',
    [DATE]: new Date(0),
    [TIMESTAMPTZ]: new Date(0),
    [JSON_TYPE]: [],
    [JSONB]: {},
    [TEXT_ARRAY]: [],
    [UUID_ARRAY]: [],
  };
  const statements = sourceFiles()
    .filter(({ name }) => name.endsWith('.sql.ts'))
    .flatMap(({ path }) => Object.entries<Statement<any, any>>(jest.requireActual(path)))
    .concat(Object.entries(LOG_STATEMENTS));

  test('is found, and is all that its files export', () => {
    expect(statements.length).toBeGreaterThan(0);
    expect(statements.filter(([, each]) => !(each instanceof Statement))).toEqual([]);
  });

  test.each(statements)(
    '%s runs, and has the columns that it declares',
    async (_, { definition }) => {
      expect(definition.examples.length).toBeGreaterThan(0);
      for (const example of definition.examples) {
        const { text, values } = definition.sql(...example);
        const { fields } = await transactionOn(orm, (manager) =>
          connectionOf(manager).query(text, values),
        );
        const row = Object.fromEntries(
          fields.map(({ name, dataTypeID }) => [name, SAMPLES[dataTypeID]]),
        );
        expect(definition.row.strict().safeParse(row).error?.issues).toBeUndefined();
      }
    },
  );
});
