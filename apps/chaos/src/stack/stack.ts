import { freePort, LOOPBACK } from '@istaka/supervisor';
import { Redis } from 'ioredis';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Part } from './part.js';
import { Postgres } from './postgres.js';
import { Program } from './program.js';

export const ROLES = ['api', 'worker', 'postgres', 'redis'] as const;
export type Role = (typeof ROLES)[number];

const ISTAKA = fileURLToPath(new URL('../../../../bin/istaka.js', import.meta.url));

interface Ports {
  readonly postgres: number;
  readonly redis: number;
  readonly apis: readonly number[];
}

/** Two apis, two workers, PostgreSQL and Redis, on free loopback ports and in one folder. */
export class Stack {
  readonly postgres: Postgres;
  readonly parts: Readonly<Record<Role, readonly Part[]>>;
  readonly apiUrls: readonly string[];
  /** Processes that ended without being killed, or did not stop cleanly. */
  readonly faults: string[] = [];
  private readonly env: NodeJS.ProcessEnv;

  private constructor(
    private readonly folder: string,
    private readonly ports: Ports,
  ) {
    this.postgres = new Postgres(folder, ports.postgres);
    this.apiUrls = ports.apis.map((port) => `http://${LOOPBACK}:${port}`);
    // Nothing else is inherited: whoever runs this may have a real database in their environment.
    this.env = {
      PATH: process.env['PATH'],
      DATABASE_URL: this.postgres.url,
      REDIS_URL: `redis://${LOOPBACK}:${ports.redis}`,
      ISTAKA_RATE_LIMIT: 'off',
    };
    const istaka = (name: string, ...args: string[]): Part =>
      this.program(name, [process.execPath, ISTAKA, ...args], /is ready/);
    const redisFlags = ['--bind', LOOPBACK, '--port', `${ports.redis}`, '--dir', folder];
    this.parts = {
      api: ports.apis.map((port, at) => istaka(`api-${at + 1}`, 'api', '--port', `${port}`)),
      worker: [istaka('worker-1', 'worker'), istaka('worker-2', 'worker')],
      postgres: [this.postgres],
      redis: [
        this.program('redis', ['redis-server', ...redisFlags, '--appendonly', 'yes'], /Ready to/),
      ],
    };
  }

  static async in(folder: string): Promise<Stack> {
    const [postgres, redis, ...apis] = await Promise.all([
      freePort(),
      freePort(),
      freePort(),
      freePort(),
    ]);
    return new Stack(folder, { postgres, redis, apis });
  }

  async start(): Promise<void> {
    await this.each(['postgres', 'redis'], (part) => part.start());
    const [setting] = await this.postgres.rows<{ fsync: string }>('SHOW fsync');
    if (setting?.fsync !== 'on') throw new Error('PostgreSQL is running without fsync.');
    await this.each(['api', 'worker'], (part) => part.start());
  }

  stopService(): Promise<void> {
    return this.each(['api', 'worker'], (part) => part.stop());
  }

  async stop(): Promise<void> {
    await this.each(['api', 'worker', 'redis'], (part) => part.kill());
    await this.postgres.stop();
  }

  async wipeRedis(): Promise<void> {
    const redis = new Redis(this.ports.redis, LOOPBACK);
    await redis.flushall();
    await redis.quit();
  }

  async rebuild(): Promise<void> {
    await promisify(execFile)(process.execPath, [ISTAKA, 'rebuild'], { env: this.env });
  }

  private async each(roles: readonly Role[], act: (part: Part) => Promise<void>): Promise<void> {
    await Promise.all(roles.flatMap((role) => this.parts[role]).map(act));
  }

  private program(name: string, command: [string, ...string[]], ready: RegExp): Part {
    const log = join(this.folder, `${name}.log`);
    const onFault = (fault: string): void => void this.faults.push(fault);
    return new Program({ name, command, ready, log, onFault, env: this.env });
  }
}
