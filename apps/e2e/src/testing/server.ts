import type { Engine } from '@istaka/embedded-db';
import { scratchFolder } from '@istaka/embedded-db/testing';
import { freePort, waitUntil } from '@istaka/supervisor';
import { type Env, ISTAKA, launch, type Launched } from './command.js';

export const ADMIN_PASSWORD = 'a password for tests';
/** For the hooks and tests that start a server, on a slow machine. */
export const START_TIMEOUT_MS = 180_000;

export interface ServerOptions {
  engine?: Engine | 'auto';
  /** More flags, such as `--demo`. */
  args?: string[];
  env?: Env;
  /** Fills the data folder before the first start. */
  prepare?: (folder: string) => Promise<void>;
}

/** Resolves to the address that a starting server announces. */
export async function announcedUrl({ child, output }: Launched): Promise<string> {
  const announced = () => /is ready at (\S+)\n/.exec(output())?.[1];
  await waitUntil(() => Boolean(announced()) || child.exitCode !== null, START_TIMEOUT_MS - 5_000);
  if (announced()) return announced()!;
  child.kill();
  throw new Error(`Istaka did not start:\n${output()}`);
}

/** The real `istaka serve`, on a scratch folder and a free port, which a restart keeps. */
export class Server {
  readonly folder = scratchFolder();
  url = '';
  private process!: Launched;

  private constructor(
    readonly port: number,
    private readonly options: ServerOptions,
  ) {}

  static async start(options: ServerOptions = {}): Promise<Server> {
    const server = new Server(await freePort(), options);
    await options.prepare?.(server.folder);
    await server.startAgain();
    return server;
  }

  get pid(): number {
    return this.process.child.pid!;
  }

  output(): string {
    return this.process.output();
  }

  /** After `stop` or `kill`. */
  async startAgain(changes: ServerOptions = {}): Promise<void> {
    const { engine = 'auto', args = [], env } = { ...this.options, ...changes };
    const flags = ['--port', String(this.port), '--data', this.folder, ...args];
    this.process = launch(process.execPath, [ISTAKA, 'serve', ...flags], {
      ISTAKA_EMBEDDED: engine,
      ISTAKA_ADMIN_PASSWORD: ADMIN_PASSWORD,
      ISTAKA_RATE_LIMIT: 'off',
      ISTAKA_ANALYSIS_PRIORITY: 'normal',
      // As under npm start, so that it goes with a test run that is killed.
      npm_lifecycle_event: 'start',
      ...env,
    });
    this.url = await announcedUrl(this.process);
  }

  /** Resolves to the exit status as soon as `serve` itself has ended, whatever its children do. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    const { child } = this.process;
    if (child.exitCode !== null || child.signalCode !== null) return child.exitCode;
    child.kill(signal);
    return new Promise((resolve) => child.once('exit', resolve));
  }

  async kill(): Promise<void> {
    await this.stop('SIGKILL');
  }

  async restart(changes?: ServerOptions): Promise<void> {
    await this.stop();
    await this.startAgain(changes);
  }
}
