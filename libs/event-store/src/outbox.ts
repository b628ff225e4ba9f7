import { DELETE_MESSAGES, OLDEST_MESSAGES } from './log.sql.js';
import type { Queryable, RowWriter } from './rows.js';

export interface OutboxMessage {
  readonly job: string;
  readonly payload: object;
  readonly run_at: Date | null;
}

/** Notified when messages have been committed. It is a hint, which can be lost. */
export const OUTBOX_CHANNEL = 'outbox_filled';

export const OUTBOX: RowWriter<OutboxMessage> = {
  name: 'outbox',
  columns: ['job', 'payload', 'run_at'],
  sql: (parameter) => `INSERT INTO outbox (job, payload, run_at) SELECT job, payload, run_at
    FROM json_populate_recordset(NULL::outbox, ${parameter}), pg_notify('${OUTBOX_CHANNEL}', '')`,
  row: (values) => ({ table: OUTBOX, values }),
};

const BATCH_SIZE = 500;

/**
 * Delivers every waiting message at least once. It keeps no position in the table, since commits
 * arrive out of order: a row waits until it has been delivered, and is then deleted.
 */
export async function drainOutbox(
  database: Queryable,
  deliver: (messages: OutboxMessage[]) => Promise<void>,
): Promise<void> {
  for (;;) {
    const rows = await OLDEST_MESSAGES.run(database, BATCH_SIZE);
    if (rows.length === 0) return;
    await deliver(rows.map(({ job, payload, run_at }) => ({ job, payload, run_at })));
    await DELETE_MESSAGES.run(
      database,
      rows.map((row) => row.id),
    );
    if (rows.length < BATCH_SIZE) return;
  }
}
