import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ENGINES = ['postgres', 'pglite'] as const;
export type Engine = (typeof ENGINES)[number];

/** What lies where in a data folder. */
export class DataFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = resolve(path);
  }

  create(): void {
    mkdirSync(this.path, { recursive: true, mode: 0o700 });
  }

  /** Appears whole or not at all, so its name records which engine made the folder. */
  cluster(engine: Engine): string {
    return join(this.path, engine);
  }

  engine(): Engine | undefined {
    return ENGINES.find((engine) => existsSync(this.cluster(engine)));
  }

  /** An empty folder to make a cluster in. What an interrupted first start left there goes. */
  freshStaging(): string {
    const staging = join(this.path, 'staging');
    rmSync(staging, { recursive: true, force: true });
    mkdirSync(staging, { mode: 0o700 });
    return staging;
  }

  lock(holder: 'owner' | 'keeper'): string {
    return join(this.path, 'locks', holder);
  }

  get postgresLog(): string {
    return join(this.path, 'postgres.log');
  }

  password(): string {
    const known = this.read('password');
    if (known) return known;
    if (this.engine() === 'postgres') {
      throw new Error(`${join(this.path, 'password')} is missing. Restore it from a copy.`);
    }
    const password = randomBytes(24).toString('hex');
    this.write('password', password);
    return password;
  }

  /** The port of the running database, for other commands to attach to. */
  port(): number | undefined {
    return Number(this.read('port')) || undefined;
  }

  publishPort(port: number): void {
    this.write('port', String(port));
  }

  withdrawPort(): void {
    rmSync(join(this.path, 'port'), { force: true });
  }

  private read(name: string): string | undefined {
    const file = join(this.path, name);
    return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
  }

  /** In place, since Windows may refuse a rename. A file that is still empty counts as missing. */
  private write(name: string, text: string): void {
    writeFileSync(join(this.path, name), `${text}\n`, { mode: 0o600, flush: true });
  }
}
