import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { PoolClient } from 'pg';
import { from as copyFrom, to as copyTo } from 'pg-copy-streams';
import { overturnOldest } from '../rig/history.js';
import type { Installation } from '../rig/installation.js';
import { amount, atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, millisecondsOf } from '../rig/statistics.js';

/** The quickest way in: COPY, of rows that are ready in memory. */
async function bulkWrite(client: PoolClient, rows: readonly Buffer[]): Promise<number> {
  await client.query('CREATE TABLE bulk (LIKE rating_changes INCLUDING ALL)');
  await client.query('CHECKPOINT');
  const ms = await millisecondsOf(() =>
    pipeline(Readable.from(rows), client.query(copyFrom('COPY bulk FROM STDIN'))),
  );
  await client.query('DROP TABLE bulk');
  return ms;
}

async function rerate(installation: Installation): Promise<number> {
  const total = (): Promise<number> =>
    installation.number('SELECT sum(rating::numeric ^ 2) FROM ratings');
  await installation.rest();
  const before = await total();
  const [ms] = await Promise.all([
    installation.nextJob('rate-games'),
    overturnOldest(installation),
  ]);
  if ((await total()) === before) throw new Error('The re-rating changed no rating');
  return ms;
}

export async function rerating(rig: Rig): Promise<Row[]> {
  const rows: Row[] = [];
  for (const results of [rig.scale.results / 10, rig.scale.results]) {
    const { installation } = await rig.history(results);
    const client = await installation.database.connect();
    const ready: Buffer[] = await client
      .query(
        copyTo(
          'COPY (SELECT * FROM rating_changes ORDER BY played_on, recording_number) TO STDOUT',
        ),
      )
      .toArray();
    const times = await inTurn(rig.scale.rounds, {
      own: async () => (await rerate(installation)) / 1000,
      baseline: async () => (await bulkWrite(client, ready)) / 1000,
    }).finally(() => client.release());
    rows.push(
      atMost(1.2, { work: `Re-rating ${amount(results, 'results')}`, unit: 's', ...times }),
    );
  }
  return rows;
}
