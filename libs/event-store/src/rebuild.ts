import type { Pool, PoolClient } from 'pg';
import type { Aggregate, DomainEvent } from './aggregate.js';
import { LOCK_NEXT_STREAMS, LOCK_STREAMS } from './log.sql.js';
import { fold, readStreamsInTurn } from './reading.js';
import { writeRows, type Queryable } from './rows.js';
import { inTransaction } from './transaction.js';

const BATCH_SIZE = 100;

/**
 * Makes an aggregate's read models again from its events, and says from how many streams.
 * Each batch is a transaction that locks its streams, so the service can stay up meanwhile.
 */
export async function rebuildProjections<State, Event extends DomainEvent>(
  pool: Pool,
  aggregate: Aggregate<State, Event>,
  betweenBatches?: () => Promise<void>,
): Promise<number> {
  let rebuilt = 0;
  let after: string | null = null;
  for (;;) {
    const ids: string[] = await inTransaction(pool, (client) =>
      rebuildBatch(client, aggregate, after),
    );
    rebuilt += ids.length;
    after = ids.at(-1) ?? null;
    if (ids.length < BATCH_SIZE) return rebuilt;
    await betweenBatches?.();
  }
}

async function rebuildBatch<State, Event extends DomainEvent>(
  client: PoolClient,
  aggregate: Aggregate<State, Event>,
  after: string | null,
): Promise<string[]> {
  const locked = await LOCK_NEXT_STREAMS.run(client, aggregate.kind, after, BATCH_SIZE);
  const ids = locked.map((row) => row.id);
  await replaceRows(client, aggregate, ids);
  return ids;
}

/** The same for these streams alone, inside the transaction that `client` has begun. */
export async function rebuildStreams<State, Event extends DomainEvent>(
  client: Queryable,
  aggregate: Aggregate<State, Event>,
  ids: readonly string[],
): Promise<void> {
  await LOCK_STREAMS.run(client, ids);
  await replaceRows(client, aggregate, ids);
}

async function replaceRows<State, Event extends DomainEvent>(
  client: Queryable,
  aggregate: Aggregate<State, Event>,
  ids: readonly string[],
): Promise<void> {
  const rows = Array.from(await readStreamsInTurn(client, aggregate, ids), ({ id, events }) => {
    const state = fold(aggregate, events);
    return state === null ? [] : aggregate.project(id, state, events);
  }).flat();
  for (const { table, streamColumn } of aggregate.readModels) {
    await client.query(`DELETE FROM ${table.name} WHERE ${streamColumn} = ANY($1)`, [ids]);
  }
  await writeRows(client, rows);
}
