import { messageOf } from '@istaka/supervisor';
import pg from 'pg';
import { SettingError, type PlatformSettings } from '../settings.js';
import { withQueueSchema } from './url-options.js';

const TIMEOUT_MS = 10_000;

async function withClient<Result>(
  config: pg.ClientConfig,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const limits = { connectionTimeoutMillis: TIMEOUT_MS, query_timeout: TIMEOUT_MS };
  // A lost connection fails the statement too.
  const client = new pg.Client({ ...config, ...limits }).on('error', () => undefined);
  await client.connect();
  return work(client).finally(() => client.end());
}

async function valueOf(client: pg.Client, expression: string): Promise<unknown> {
  return (await client.query<{ value: unknown }>(`SELECT ${expression} AS value`)).rows[0]?.value;
}

/** A pooler either lends the session that was last free, or takes its sessions in turn. */
function sharesSessions(connectionString: string): Promise<boolean> {
  const sessionOf = (client: pg.Client): Promise<unknown> => valueOf(client, 'pg_backend_pid()');
  return withClient({ connectionString }, (one) =>
    withClient({ connectionString }, async (other) => {
      const first = await sessionOf(one);
      return first !== (await sessionOf(one)) || first === (await sessionOf(other));
    }),
  );
}

async function checkSearchPath(url: string): Promise<void> {
  const path = await withClient(withQueueSchema(url), (client) =>
    valueOf(client, `current_setting('search_path')`),
  );
  if (path !== 'bullmq') throw new Error('it is ignored');
}

/** Refuses a pooler behind which jobs, locks and prepared statements would fail only later. */
export async function checkSessions({ database, redisUrl }: PlatformSettings): Promise<void> {
  if (database.engine === 'pglite') return;
  if (await sharesSessions(database.url)) {
    throw new SettingError(
      'DATABASE_URL: its connections share sessions, as behind PgBouncer in transaction mode. ' +
        'Connect to PostgreSQL itself, or use session mode and set REDIS_URL.',
    );
  }
  if (redisUrl) return;
  await checkSearchPath(database.url).catch((cause: unknown) => {
    throw new SettingError(
      `DATABASE_URL: the queues cannot set their search path (${messageOf(cause)}). ` +
        'Behind a pooler such as PgBouncer, set REDIS_URL, or connect to PostgreSQL itself.',
      { cause },
    );
  });
}
