import type { Session } from '@istaka/contracts';
import { waitUntil } from '@istaka/supervisor';
import pg from 'pg';
import { Client } from './client.js';
import { ISTAKA, Program } from './program.js';

export const PASSWORD = 'a password for benchmarks';

const UNDONE = `
  SELECT FROM games WHERE status = 'ended' UNION ALL SELECT FROM stale_ratings
  UNION ALL SELECT FROM result_imports WHERE stage IN ('checking', 'importing') LIMIT 1`;

/** Boards that are large enough to have leaders, and lack those of some month. */
const LEADERS_MISSING = `
  SELECT FROM rating_bands band GROUP BY board HAVING sum(players) > 500 AND (
    SELECT count(*) FROM leaders WHERE board = band.board AND period = 'month'
  ) < (SELECT count(*) FROM generate_series(
    (SELECT date_trunc('month', min(played_on)) FROM rating_changes), current_date, '1 month'))`;

export async function startWorker(databaseUrl: string, istaka = ISTAKA): Promise<Program> {
  // At this level it logs how long each job took.
  const worker = new Program(istaka, ['worker'], {
    DATABASE_URL: databaseUrl,
    ISTAKA_LOG_LEVEL: 'info',
  });
  await worker.prints(/is ready/);
  return worker;
}

/** `istaka api` and `istaka worker`, as they are deployed, on a database of their own. */
export class Installation {
  private constructor(
    readonly databaseUrl: string,
    readonly database: pg.Pool,
    readonly client: Client,
    readonly adminToken: string,
    private readonly api: Program,
    private worker: Program,
  ) {}

  static async start(databaseUrl: string, istaka = ISTAKA): Promise<Installation> {
    const api = new Program(istaka, ['api', '--port', '0'], {
      DATABASE_URL: databaseUrl,
      ISTAKA_RATE_LIMIT: 'off',
      ISTAKA_ADMIN_PASSWORD: PASSWORD,
    });
    const client = new Client(await api.address());
    const worker = await startWorker(databaseUrl, istaka);
    const admin = await client.json<Session>('/sessions', {
      username: 'admin',
      password: PASSWORD,
    });
    const database = new pg.Pool({ connectionString: databaseUrl, max: 2 });
    return new Installation(databaseUrl, database, client, admin.token, api, worker);
  }

  async rows<Row extends pg.QueryResultRow>(sql: string, values?: unknown[]): Promise<Row[]> {
    return (await this.database.query<Row>(sql, values)).rows;
  }

  async number(sql: string, values?: unknown[]): Promise<number> {
    return Number(Object.values((await this.rows(sql, values))[0] ?? {})[0]);
  }

  /** How many milliseconds the next job of this name takes, by the worker's own log. */
  async nextJob(name: string): Promise<number> {
    return Number((await this.worker.prints(new RegExp(`"job":"${name}","ms":([\\d.]+)`)))[1]);
  }

  /** Spares the wait for the rest of an import that has served its purpose. */
  async abandonImports(): Promise<void> {
    await this.worker.stop();
    await this.rows('DELETE FROM result_imports');
    this.worker = await startWorker(this.databaseUrl);
  }

  /** Or the worker would go on with it, during whatever is measured next. */
  async abandonRebuild(): Promise<void> {
    await this.rows(
      "DELETE FROM rebuild_parts; DELETE FROM installation WHERE name = 'rebuild-plan'",
    );
  }

  async isIdle(): Promise<boolean> {
    return (await this.rows(UNDONE)).length === 0;
  }

  async idle(): Promise<void> {
    if (!(await waitUntil(() => this.isIdle(), 3_600_000))) throw new Error('The jobs never ended');
  }

  /** Until every leaf has its place in the public log. */
  async logged(): Promise<void> {
    const isDone = async (): Promise<boolean> =>
      (await this.rows('SELECT FROM log_pending LIMIT 1')).length === 0;
    if (!(await waitUntil(isDone, 600_000))) throw new Error('The public log never caught up');
  }

  /** Leaves nothing for autovacuum or a checkpoint to do in the middle of a measurement. */
  async rest(): Promise<void> {
    await this.idle();
    await this.logged();
    await waitUntil(async () => (await this.rows(LEADERS_MISSING)).length === 0, 600_000);
    await this.rows('VACUUM ANALYZE');
    await this.rows('CHECKPOINT');
  }

  async stop(): Promise<void> {
    await Promise.all([this.client.close(), this.database.end()]);
    await Promise.all([this.api.stop(), this.worker.stop()]);
  }
}
