import { DataFolder, startPostgres, type PostgresServer } from '@istaka/embedded-db';
import { LOOPBACK, waitUntil } from '@istaka/supervisor';
import { spawnSync } from 'node:child_process';

import type { Part } from './part.js';
import { rowsOf } from './stack.js';

export class Postgres implements Part {
  private readonly folder: DataFolder;
  private server: PostgresServer | null = null;

  constructor(
    path: string,
    private readonly port: number,
  ) {
    this.folder = new DataFolder(path);
    this.folder.create();
  }

  urlOn(port = this.port): string {
    return `postgres://postgres:${this.folder.password()}@${LOOPBACK}:${port}/postgres`;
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

  /** Without room for its WAL, PostgreSQL stops. `istaka serve`, or a service manager, starts it again. */
  async startIfStopped(): Promise<void> {
    let hasStopped = false;
    void this.server?.crashed.then(() => (hasStopped = true));
    const answers = (): Promise<boolean> =>
      rowsOf({ databaseUrl: this.urlOn() }, 'SELECT').then(
        () => true,
        () => false,
      );
    await waitUntil(async () => hasStopped || (await answers()), Infinity);
    if (hasStopped) await this.start();
  }
}
