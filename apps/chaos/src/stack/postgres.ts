import { DataFolder, startPostgres, type PostgresServer } from '@istaka/embedded-db';
import { LOOPBACK } from '@istaka/supervisor';
import { spawnSync } from 'node:child_process';
import pg, { type QueryResultRow } from 'pg';
import type { Part } from './part.js';

export class Postgres implements Part {
  private readonly folder: DataFolder;
  private server: PostgresServer | null = null;

  constructor(
    path: string,
    private readonly port: number,
  ) {
    this.folder = new DataFolder(path);
  }

  get url(): string {
    return `postgres://postgres:${this.folder.password()}@${LOOPBACK}:${this.port}/postgres`;
  }

  async start(): Promise<void> {
    this.server = await startPostgres(this.folder, this.folder.password(), this.port);
  }

  /** Its sessions too, which would otherwise live to finish their statements. */
  async kill(): Promise<void> {
    const { server } = this;
    if (!server) return;
    this.server = null;
    // Halted, it forks no session and reaps none, so the list of its children stays true.
    process.kill(server.pid, 'SIGSTOP');
    const { error } = spawnSync('pkill', ['-KILL', '-P', String(server.pid)]);
    process.kill(server.pid, 'SIGKILL');
    if (error) throw new Error('Cannot run pkill.', { cause: error });
    await server.crashed;
  }

  async stop(): Promise<void> {
    await this.server?.stop();
    this.server = null;
  }

  async rows<Row extends QueryResultRow>(sql: string): Promise<Row[]> {
    const client = new pg.Client(this.url);
    await client.connect();
    try {
      return (await client.query<Row>(sql)).rows;
    } finally {
      await client.end();
    }
  }
}
