import { DataFolder, openEmbeddedDatabase, type EmbeddedDatabase } from '@istaka/embedded-db';
import { freePort, LOOPBACK, waitUntil } from '@istaka/supervisor';
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Fault } from '../faults.js';
import { Program } from './program.js';
import { ENVIRONMENT, ISTAKA, rowsOf, type Stack } from './stack.js';
import { fullDisk, type Volume } from './volume.js';

const RECOVERY_MS = 120_000;

/** `istaka serve` as on a laptop without PostgreSQL. It starts its own database again. */
export class PgliteStack implements Stack {
  readonly apiUrls: readonly string[];
  readonly crashes: string[] = [];
  private readonly data: DataFolder;
  private readonly serve: Program;
  private afterService: EmbeddedDatabase | null = null;

  private constructor(
    folder: string,
    private readonly volume: Volume,
    port: number,
  ) {
    this.data = new DataFolder(join(volume.path, 'data'));
    this.apiUrls = [`http://${LOOPBACK}:${port}`];
    this.serve = new Program({
      name: 'server',
      command: [process.execPath, ISTAKA, 'serve', '--port', `${port}`, '--data', this.data.path],
      env: { ...ENVIRONMENT, ISTAKA_EMBEDDED: 'pglite' },
      log: join(folder, 'serve.log'),
      ready: /is ready/,
      onFault: (fault) => void this.crashes.push(fault),
    });
  }

  static async in(folder: string, volume: Volume): Promise<Stack> {
    return new PgliteStack(folder, volume, await freePort());
  }

  get databaseUrl(): string {
    return `postgres://postgres:${this.data.password()}@${LOOPBACK}:${this.data.port()}/postgres`;
  }

  get faults(): Fault[] {
    const ready = (): Promise<void> => this.recover();
    return [
      { name: 'Kills of the database', ready, strike: () => Promise.resolve(this.killDatabase()) },
      { ...fullDisk(this.volume), ready },
    ];
  }

  start(): Promise<void> {
    return this.serve.start();
  }

  async recover(): Promise<void> {
    const answers = (): Promise<boolean> =>
      rowsOf(this, 'SELECT').then(
        () => true,
        () => false,
      );
    if (!(await waitUntil(answers, RECOVERY_MS)))
      throw new Error('The database did not come back.');
  }

  async stopService(): Promise<void> {
    await this.serve.stop();
    this.afterService = await openEmbeddedDatabase({ folder: this.data.path, engine: 'pglite' });
  }

  async rebuild(): Promise<void> {
    await promisify(execFile)(process.execPath, [ISTAKA, 'rebuild', '--data', this.data.path], {
      env: ENVIRONMENT,
    });
  }

  async stop(): Promise<void> {
    await this.serve.stop();
    await this.afterService?.stop();
  }

  /** Its lock is a file whose name begins with its process id. */
  private killDatabase(): void {
    const [claim = ''] = readdirSync(this.data.lock('keeper'));
    process.kill(parseInt(claim), 'SIGKILL');
  }
}
