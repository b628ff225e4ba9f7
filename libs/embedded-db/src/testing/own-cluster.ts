import { freePort, LOOPBACK } from '@istaka/supervisor';
import { execFileSync } from 'node:child_process';
import { DataFolder } from '../data-folder.js';
import { type PostgresServer, startPostgres } from '../postgres/start.js';
import { scratchFolder } from './scratch-folder.js';
import type { TestDatabase } from './test-database.js';

/** A PostgreSQL server that no other test uses, so that it can be stopped, frozen and given roles. */
export class OwnCluster implements TestDatabase {
  readonly engine = 'postgres';
  url = '';
  private data?: DataFolder;
  private server?: PostgresServer;

  async start(): Promise<this> {
    const password = (this.data ??= new DataFolder(scratchFolder())).password();
    this.server = await startPostgres(this.data, password, this.server?.port ?? (await freePort()));
    this.url = `postgres://postgres:${password}@${LOOPBACK}:${this.server.port}/postgres`;
    return this;
  }

  stop = () => this.server!.stop();
  drop = this.stop;

  /** Its port goes on taking connections meanwhile, and nothing answers on them. */
  async whileFrozen(work: () => Promise<void>): Promise<void> {
    this.signalAll('SIGSTOP');
    await work().finally(() => this.signalAll('SIGCONT'));
  }

  private signalAll(signal: NodeJS.Signals): void {
    process.kill(this.server!.pid, signal);
    execFileSync('pkill', [`-${signal.slice(3)}`, '-P', String(this.server!.pid)]);
  }
}
