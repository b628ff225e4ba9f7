import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { createTestDatabase, query } from '../testing/index.js';

const upTo = (count) => [...Array(count).keys()];
let database;
let pool;

beforeAll(async () => {
  database = await createTestDatabase('pglite');
  pool = new pg.Pool({ connectionString: database.url, max: 120 });
  await pool.query('CREATE TABLE numbers (n int PRIMARY KEY)');
});

afterAll(async () => {
  await pool.end();
  await database.drop();
});

async function holdTransactions() {
  const client = await pool.connect();
  for (let round = 0; round < 30; round++) {
    await client.query('BEGIN');
    await sleep(2); // The fault under test: a client that dawdles inside its transaction.
    await client.query('COMMIT');
  }
  client.release();
}

test('connections that queue behind transactions each get their own answers and errors', async () => {
  const ask = async (caller) => {
    const client = await pool.connect();
    for (const n of upTo(10)) {
      await expect(client.query('SELECT 1 / $1::int', [0])).rejects.toThrow('division by zero');
      const { rows } = await client.query(`SELECT ${caller} AS caller, $1::int AS n`, [n]);
      expect(rows).toEqual([{ caller, n }]);
    }
    client.release();
  };
  await Promise.all([holdTransactions(), holdTransactions(), ...upTo(100).map(ask)]);
});

test('each connection has its own prepared statements, which end with it', async () => {
  const clients = await Promise.all(upTo(3).map(() => pool.connect()));
  for (const n of upTo(2)) {
    for (const [caller, client] of clients.entries()) {
      const text = `SELECT ${caller} AS caller, $1::int AS n`;
      expect((await client.query({ name: 'same', text, values: [n] })).rows).toEqual([
        { caller, n },
      ]);
    }
  }
  await Promise.all(clients.map((client) => client.end()));
  clients.forEach((client) => client.release(true));
  expect(await query(database.url, 'SELECT name FROM pg_prepared_statements')).toEqual([]);
});

test.each([
  ['an open', 'SELECT 1'],
  ['a failed', 'SELECT 1 / 0'],
])('%s transaction is rolled back when its connection breaks', async (_, last) => {
  const client = new pg.Client(database.url).on('error', () => undefined);
  await client.connect();
  await client.query('BEGIN');
  await client.query('INSERT INTO numbers VALUES ($1)', [1]);
  await client.query(last).catch(() => undefined);
  const waiting = pool.query('SELECT n FROM numbers');
  client.connection.stream.destroy();
  expect((await waiting).rows).toEqual([]);
});

test('a value of many network packets arrives whole', async () => {
  const text = 'ığüşöç'.repeat(500_000);
  const { rows } = await pool.query('SELECT $1::text AS text', [text]);
  expect(rows[0].text === text).toBe(true);
});
