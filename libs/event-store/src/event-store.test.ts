import {
  createTestDatabase,
  describeOnPostgres,
  type TestDatabase,
} from '@istaka/embedded-db/testing';
import { hashedText, portableCryptography } from '@istaka/record';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fc from 'fast-check';
import pg from 'pg';
import type { Aggregate } from './aggregate.js';
import { EventStore } from './event-store.js';
import { DICTIONARY_1 } from './packing-dictionary.js';
import { RESULT_FORM, fillForm, valuesInForm } from './packing-form.js';
import { OUTBOX, OUTBOX_CHANNEL, drainOutbox } from './outbox.js';
import { defineCondition } from './precondition.js';
import { readReceipt } from './reading.js';
import { rebuildProjections } from './rebuild.js';
import { defineColumns, defineTable, writeRows } from './rows.js';
import { EVENT_STORE_SCHEMA, PACKED_EVENTS_SCHEMA } from './schema.js';

const TOTALS = defineTable<{ id: string; total: number }>('totals', ['id', 'total'], ['id']);
const COUNTER: Aggregate<number, { type: 'Added'; data: any }> = {
  kind: 'counter',
  evolve: (total, { data }) => (total ?? 0) + data.amount,
  upcasters: {},
  readModels: [{ table: TOTALS, streamColumn: 'id' }],
  project: (id, total) => [TOTALS.row({ id, total })],
  followUps: (id) => [OUTBOX.row({ job: 'count', payload: { id }, run_at: null })],
};
const added = (amount: number) => [{ type: 'Added', data: { amount } } as const];
const signer = async () => ({ keyId: 'key', sign: (message: string) => `signed ${message}` });

describeOnPostgres('the event store', () => {
  let database: TestDatabase, pool: pg.Pool, store: EventStore;
  beforeAll(async () => {
    database = await createTestDatabase();
    pool = new pg.Pool({ connectionString: database.url }).on('error', () => undefined);
    await pool.query(
      `${EVENT_STORE_SCHEMA}; CREATE TABLE totals (id uuid PRIMARY KEY, total int CHECK (total < 1000))`,
    );
    store = new EventStore({ pool, cryptography: portableCryptography, signer });
  });
  afterAll(async () => {
    await pool.end();
    await database.drop();
  });

  const add = (id: string, amount: number, aggregate = COUNTER) =>
    store.execute({ actor: null }, async (unit) => {
      const stream = (await unit.open(aggregate, id)) ?? unit.create(aggregate, id);
      stream.append(added(amount));
      return stream.state;
    });
  const totalOf = async (id: string) =>
    (await pool.query('SELECT total FROM totals WHERE id = $1', [id])).rows[0]?.total;
  async function drain() {
    const delivered: object[] = [];
    await drainOutbox(
      pool,
      async (messages) => void delivered.push(...messages.map(({ payload }) => payload)),
    );
    return delivered;
  }

  test('a prepared unit stores nothing until it is asked to, and nothing after a lost race', async () => {
    const [a, b, c] = [randomUUID(), randomUUID(), randomUUID()];
    const prepare = (...ids: string[]) =>
      store.prepare(null, async (unit) => {
        for (const id of ids) unit.create(COUNTER, id).append(added(ids.length));
      });
    const [winner, loser] = [await prepare(a), await prepare(a, b)];
    expect(await store.read(COUNTER, a)).toBeNull();
    expect(await winner.store(TOTALS.row({ id: c, total: 7 }))).toBe(true);
    expect(await loser.store()).toBe(false);
    expect([await totalOf(a), await totalOf(b), await totalOf(c)]).toEqual([1, undefined, 7]);
    expect(await drain()).toEqual([{ id: a }]);
  });

  test('a unit of several streams is stored whole or not at all', async () => {
    const [a, b] = [randomUUID(), randomUUID()];
    const both = (amount: number) =>
      store.execute({ actor: null }, (unit) => {
        unit.create(COUNTER, a).append(added(1));
        unit.create(COUNTER, b).append(added(amount));
      });
    await expect(both(1000)).rejects.toThrow('check constraint');
    expect([await store.read(COUNTER, a), await drain()]).toEqual([null, []]);
    await both(2);
    expect([await totalOf(a), await totalOf(b), (await drain()).length]).toEqual([1, 2, 2]);
  });

  test('units that commit together share a transaction, and one at fault fails alone', async () => {
    const create = (id: string, amount: number) =>
      store.execute({ actor: null }, (unit) => unit.create(COUNTER, id).append(added(amount)));
    const together = [randomUUID(), randomUUID(), randomUUID()];
    await Promise.all(together.map((id) => create(id, 1)));
    const writers = 'SELECT DISTINCT xmin::text FROM totals WHERE id = ANY($1)';
    expect((await pool.query(writers, [together])).rows).toHaveLength(1);

    const ids = [randomUUID(), randomUUID(), randomUUID()];
    const outcomes = await Promise.allSettled(ids.map((id, at) => create(id, 999 + (at % 2))));
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await Promise.all(ids.map(totalOf))).toEqual([999, undefined, 999]);
    expect(await drain()).toHaveLength(5);
  });

  test('two units that update one row at the same moment both count', async () => {
    await pool.query(
      `CREATE TABLE pairs (id int, one int, other int); INSERT INTO pairs VALUES (1, 0, 0)`,
    );
    const columns = ['one', 'other'].map((column) => defineColumns<any>('pairs', [column]));
    await Promise.all(
      [
        [1, 2],
        [2, 1],
      ].map(([first, second]) =>
        store.execute({ actor: null }, (unit) =>
          unit.write(
            columns[0]!.row({ id: first, one: 1 }),
            columns[1]!.row({ id: second, other: 1 }),
          ),
        ),
      ),
    );
    expect((await pool.query('SELECT one, other FROM pairs')).rows).toEqual([{ one: 1, other: 1 }]);
  });

  test('a message whose commit comes after a later one is still delivered', async () => {
    const message = (id: string) => [OUTBOX.row({ job: 'count', payload: { id }, run_at: null })];
    const slow = await pool.connect();
    await slow.query('BEGIN');
    await writeRows(slow, message('early'));
    await writeRows(pool, message('late'));
    expect(await drain()).toEqual([{ id: 'late' }]);
    await slow.query('COMMIT');
    slow.release();
    await expect(drainOutbox(pool, () => Promise.reject(new Error('no queue')))).rejects.toThrow();
    expect(await drain()).toEqual([{ id: 'early' }]);
  });

  test('a stored message sends a notice', async () => {
    const listener = await pool.connect();
    await listener.query(`LISTEN ${OUTBOX_CHANNEL}`);
    const id = randomUUID();
    const [[notice]] = await Promise.all([once(listener, 'notification'), add(id, 1)]);
    listener.release(true);
    expect([notice.channel, await drain()]).toEqual([OUTBOX_CHANNEL, [{ id }]]);
  });

  test('a precondition is asked about only when it has failed, and then nothing is stored', async () => {
    const ALLOWED = defineCondition('allowed', `SELECT WHERE given.value = 'yes'`);
    const confirm = () => Promise.reject(new Error('Not allowed'));
    const create = (id: string, value: string) =>
      store.execute(
        { actor: null, precondition: { row: ALLOWED.row({ value }), confirm } },
        (unit) => unit.create(COUNTER, id).append(added(1)),
      );
    const [allowed, barred] = [randomUUID(), randomUUID()];
    await Promise.all([
      create(allowed, 'yes'),
      expect(create(barred, 'no')).rejects.toThrow('Not allowed'),
    ]);
    expect([await totalOf(allowed), await totalOf(barred)]).toEqual([1, undefined]);
    expect(await drain()).toEqual([{ id: allowed }]);
  });

  test('appends that race each other and a rebuild all count, and no read finds the row missing', async () => {
    const id = randomUUID();
    await add(id, 1);
    const reads: unknown[] = [];
    const repeat = async (work: () => Promise<unknown>) => {
      for (let round = 0; round < 10; round++) await work();
    };
    await Promise.all([
      ...[1, 2, 3, 4].map(() => repeat(() => add(id, 1))),
      repeat(() => rebuildProjections(pool, COUNTER)),
      repeat(async () => reads.push(await totalOf(id))),
    ]);
    expect(await totalOf(id)).toBe(41);
    expect(reads).not.toContain(undefined);
  });

  test('a stream that a command only reads is never a cached one that another process has outrun', async () => {
    const [source, copy] = [randomUUID(), randomUUID()];
    await add(source, 1);
    const elsewhere = new EventStore({ pool, cryptography: portableCryptography, signer });
    await elsewhere.execute({ actor: null }, async (unit) =>
      (await unit.open(COUNTER, source))!.append(added(1)),
    );
    await store.execute({ actor: null }, async (unit) => {
      const { state } = (await unit.open(COUNTER, source))!;
      unit.create(COUNTER, copy).append(added(state));
    });
    expect(await totalOf(copy)).toBe(2);
  });

  test('commands on one stream take turns, so that none is decided twice', async () => {
    const id = randomUUID();
    await add(id, 0);
    const evolve = jest.fn(COUNTER.evolve);
    const amounts = Array.from({ length: 30 }, () => 1);
    const totals = await Promise.all(amounts.map((one) => add(id, one, { ...COUNTER, evolve })));
    expect(totals).toEqual(amounts.map((_, at) => at + 1));
    expect(evolve).toHaveBeenCalledTimes(30);
  });

  test('a command that fails passes its turn on', async () => {
    const id = randomUUID();
    const outcomes = await Promise.allSettled([add(id, 1000), add(id, 1)]);
    expect(outcomes).toMatchObject([{ status: 'rejected' }, { value: 1 }]);
  });

  test('units that open the same streams in opposite orders all count', async () => {
    const ids = [randomUUID(), randomUUID()];
    for (const id of ids) await add(id, 0);
    const addToAll = (order: string[]) =>
      store.execute({ actor: null }, async (unit) => {
        for (const id of order) (await unit.open(COUNTER, id))!.append(added(1));
      });
    await Promise.all([ids, ids.toReversed(), ids, ids.toReversed()].map(addToAll));
    expect(await Promise.all(ids.map(totalOf))).toEqual([4, 4]);
  });

  test('a command inside another on the same stream is not kept waiting for good', async () => {
    const id = randomUUID();
    let inner: Promise<unknown> | undefined;
    await add(id, 1);
    await store.execute({ actor: null }, async (unit) => {
      const stream = (await unit.open(COUNTER, id))!;
      await (inner ??= add(id, 10));
      stream.append(added(100));
    });
    expect(await totalOf(id)).toBe(111);
  });

  test('a process that is behind reads only the events that it lacks', async () => {
    const id = randomUUID();
    for (const amount of [1, 2, 3]) await add(id, amount);
    const elsewhere = new EventStore({ pool, cryptography: portableCryptography, signer });
    await elsewhere.execute({ actor: null }, async (unit) =>
      (await unit.open(COUNTER, id))!.append(added(4)),
    );
    const evolve = jest.fn(COUNTER.evolve);
    expect(await add(id, 5, { ...COUNTER, evolve })).toBe(15);
    expect(evolve.mock.calls.map(([, { data }]) => data.amount)).toEqual([5, 4, 5]);
    expect((await store.eventsAfter(COUNTER, id, 3)).map(({ version }) => version)).toEqual([4, 5]);
  });

  test('a cached state that the log does not bear out is not caught up from', async () => {
    const id = randomUUID();
    await add(id, 1);
    await pool.query(`BEGIN; SET LOCAL session_replication_role = replica;
      UPDATE events SET hash = 'other', body = replace(body, '"amount":1', '"amount":7')
      WHERE stream_id = '${id}'; COMMIT`);
    expect(await store.dryRun(null, async (unit) => (await unit.open(COUNTER, id))!.state)).toBe(7);
  });

  test('old events are upcast on reading, and keep the form that was hashed', async () => {
    const id = randomUUID();
    await add(id, 2);
    const inCents = {
      ...COUNTER,
      upcasters: { Added: [({ data }: any) => ({ data: { amount: data.amount * 100 } })] },
    };
    await add(id, 5, inCents);
    const { events, chain } = (await store.read(inCents, id))!;
    expect(events.map(({ data }) => data.amount)).toEqual([200, 5]);
    expect(chain).toMatchObject([
      { schema: 1, data: { amount: 2 } },
      { schema: 2, previous: chain[0]!.hash },
    ]);
    await expect(store.read(COUNTER, id)).rejects.toThrow('from a newer Istaka');
  });
});

describeOnPostgres('a store that packs its appends', () => {
  const { sha256 } = portableCryptography;
  const NOTES: Aggregate<number, any> = {
    ...COUNTER,
    kind: 'notes',
    evolve: (count) => (count ?? 0) + 1,
    commit: (_stream, _state, _version, sealed) => sha256(JSON.stringify(sealed)),
    project: () => [],
    followUps: () => [],
  };
  const note = (data: unknown, sealed?: unknown) => ({ type: 'Noted', data, sealed });
  let database: TestDatabase, pool: pg.Pool;
  const storeThat = (packs: boolean) =>
    new EventStore({
      pool,
      packs,
      cryptography: portableCryptography,
      signer: async () => ({ keyId: 'key', sign: (message) => sha256(message).repeat(2) }),
    });
  const append = (store: EventStore, id: string, events: unknown[]) =>
    store.execute({ actor: randomUUID() }, async (unit) => {
      const stream = (await unit.open(NOTES, id)) ?? unit.create(NOTES, id);
      stream.append(events);
      return stream.receipt();
    });
  beforeAll(async () => {
    database = await createTestDatabase();
    pool = new pg.Pool({ connectionString: database.url }).on('error', () => undefined);
    await pool.query(`${EVENT_STORE_SCHEMA}; ${PACKED_EVENTS_SCHEMA}`);
  });
  afterAll(async () => {
    await pool.end();
    await database.drop();
  });

  test('gives back every signed byte, also in a stream that began as text', async () => {
    const [asText, packing] = [storeThat(false), storeThat(true)];
    const json = fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' });
    const event = fc.tuple(json, fc.option(fc.array(json), { nil: undefined }));
    const appends = fc.array(fc.array(event, { minLength: 1, maxLength: 4 }), { minLength: 2 });
    await fc.assert(
      fc.asyncProperty(appends, fc.nat(2), async (appends, inText) => {
        const id = randomUUID();
        const receipts: any[] = [];
        for (const [at, events] of appends.entries()) {
          const notes = events.map(([data, sealed]) => note(data, sealed));
          receipts.push(await append(at < inText ? asText : packing, id, notes));
        }
        const { chain, receipt } = (await packing.read(NOTES, id))!;
        expect(chain.map((each) => sha256(hashedText(each)))).toEqual(
          chain.map(({ hash }) => hash),
        );
        expect(chain.map(({ previous }) => previous).slice(1)).toEqual(
          chain.map(({ hash }) => hash).slice(0, -1),
        );
        expect(JSON.stringify(chain.map(({ sealed }) => sealed))).toBe(
          JSON.stringify(appends.flat().map(([, sealed]) => sealed)),
        );
        expect(receipt).toEqual(receipts.at(-1));
        for (const kept of receipts)
          expect(await readReceipt(pool, id, kept.version)).toEqual(kept);
        for (let seen = 0; seen <= chain.length; seen++) {
          const later = await packing.eventsAfter(NOTES, id, seen);
          expect(later.map(({ version }) => version)).toEqual(
            chain.slice(seen).map(({ version }) => version),
          );
        }
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  test('of two appends of different lengths to one version, one waits for the other', async () => {
    const id = randomUUID();
    const [one, other] = [storeThat(true), storeThat(true)];
    await append(one, id, [note(1)]);
    await append(other, id, [note(2), note(3), note(4)]);
    expect(await append(one, id, [note(5), note(6)])).toMatchObject({ version: 6 });
    expect((await one.read(NOTES, id))!.events.map(({ data }) => data)).toEqual([1, 2, 3, 4, 5, 6]);
    await expect(readReceipt(pool, id, 3)).rejects.toThrow('No append');
  });

  test('keeps only the values of a text that fits the form, and of no other text', () => {
    const word = fc.oneof(
      fc.integer().map(String),
      fc.constantFrom('null', '2020-01-01T10:00:00.000Z'),
    );
    const list = <Item>(item: fc.Arbitrary<Item>) =>
      fc.array(item, { minLength: 12, maxLength: 12 });
    const names = [...new Set(RESULT_FORM.match(/<\w+>/g))];
    const slip = fc.constantFrom('', ' ', 'A', '1', ',', 'ş', '\n');
    fc.assert(
      fc.property(list(fc.uuid()), list(word), fc.nat(), slip, (ids, words, place, letter) => {
        const text = RESULT_FORM.replace(
          /<\w+>/g,
          (name) => (/<(actor|one|other|origin)>/.test(name) ? ids : words)[names.indexOf(name)]!,
        );
        expect(fillForm(valuesInForm(text)!)).toBe(text);
        const at = place % text.length;
        const changed = text.slice(0, at) + letter + text.slice(at + 1);
        const values = valuesInForm(changed);
        expect(values ? fillForm(values) : changed).toBe(changed);
      }),
      { seed: 2, numRuns: 1000 },
    );
  });

  test('keeps the dictionary and the form that stored rows need', () => {
    expect(sha256(RESULT_FORM)).toBe(
      'f53effbc767c159ce85146ca34b61b84725a29de9efb8db07d18290fd201974a',
    );
    expect(sha256(DICTIONARY_1)).toBe(
      'b279db6666528603558a3040f96cd4db262c5008a779f831aebdad7a5aec2127',
    );
  });
});
