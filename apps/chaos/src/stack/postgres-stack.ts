import { freePort, LOOPBACK } from '@istaka/supervisor';
import { Redis } from 'ioredis';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Fault } from '../faults.js';
import type { Part } from './part.js';
import { Postgres } from './postgres.js';
import { Program } from './program.js';
import { Relay } from './relay.js';
import { ENVIRONMENT, ISTAKA, rowsOf, type Stack } from './stack.js';
import { fullDisk, type Volume } from './volume.js';

const ROLES = ['api', 'worker', 'postgres', 'redis'] as const;
type Role = (typeof ROLES)[number];

export const KILLS_A_ROUND = ROLES.length;
const CUTS_A_ROUND = 5;
const LONGEST_CUT_MS = 300;

interface Ports {
  readonly postgres: number;
  readonly relay: number;
  readonly redis: number;
  readonly apis: readonly number[];
}

/** Two apis, two workers, PostgreSQL behind a relay, and Redis. Restarts overlap later faults. */
export class PostgresStack implements Stack {
  readonly apiUrls: readonly string[];
  readonly databaseUrl: string;
  readonly crashes: string[] = [];
  private readonly postgres: Postgres;
  private readonly relay: Relay;
  private readonly parts: Readonly<Record<Role, readonly Part[]>>;
  private readonly restarts = new Map<Part, Promise<void>>();
  private readonly env: NodeJS.ProcessEnv;

  private constructor(
    private readonly folder: string,
    private readonly volume: Volume,
    private readonly ports: Ports,
  ) {
    this.postgres = new Postgres(join(volume.path, 'data'), ports.postgres);
    this.relay = new Relay(ports.relay, ports.postgres);
    this.databaseUrl = this.postgres.urlOn();
    this.apiUrls = ports.apis.map((port) => `http://${LOOPBACK}:${port}`);
    this.env = {
      ...ENVIRONMENT,
      DATABASE_URL: this.postgres.urlOn(ports.relay),
      REDIS_URL: `redis://${LOOPBACK}:${ports.redis}`,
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

  static async in(folder: string, volume: Volume): Promise<Stack> {
    const [postgres, relay, redis] = [await freePort(), await freePort(), await freePort()];
    const apis = [await freePort(), await freePort()];
    return new PostgresStack(folder, volume, { postgres, relay, redis, apis });
  }

  get faults(): Fault[] {
    // With the database away a start fails, so a slow machine might never see one through.
    const ready = (): Promise<unknown> => this.recover();
    const cut: Fault = {
      name: 'Cuts between the service and the database',
      strike: (dice) => this.relay.cut(dice.below(LONGEST_CUT_MS)),
    };
    return [
      ...ROLES.map((role) => this.killOf(role)),
      {
        name: 'Wipes of Redis',
        ready: () => this.recover(this.parts.redis),
        strike: () => this.wipeRedis(),
      },
      {
        name: 'Clean restarts of the database',
        ready,
        strike: () => this.postgres.stop().then(() => this.postgres.start()),
      },
      { ...fullDisk(this.volume, () => this.postgres.startIfStopped()), ready },
      ...Array.from({ length: CUTS_A_ROUND }, () => cut),
    ];
  }

  async start(): Promise<void> {
    await this.each(['postgres', 'redis'], (part) => part.start());
    const [setting] = await rowsOf<{ fsync: string }>(this, 'SHOW fsync');
    if (setting?.fsync !== 'on') throw new Error('PostgreSQL is running without fsync.');
    await this.relay.start();
    await this.each(['api', 'worker'], (part) => part.start());
  }

  recover(parts: readonly Part[] = [...this.restarts.keys()]): Promise<unknown> {
    return Promise.all(parts.map((part) => this.restarts.get(part) ?? Promise.resolve()));
  }

  stopService(): Promise<void> {
    return this.each(['api', 'worker'], (part) => part.stop());
  }

  async stop(): Promise<void> {
    await this.each(['api', 'worker', 'redis'], (part) => part.kill());
    await this.postgres.stop();
  }

  async rebuild(): Promise<void> {
    await promisify(execFile)(process.execPath, [ISTAKA, 'rebuild'], { env: this.env });
  }

  /** Of a role's processes, each in turn. */
  private killOf(role: Role): Fault {
    const parts = this.parts[role];
    let kills = 0;
    const next = (): Part => parts[kills % parts.length] as Part;
    return {
      name: `Kills of ${role}`,
      ready: () => this.recover(role === 'postgres' ? undefined : [next()]),
      strike: async () => {
        const part = next();
        kills++;
        await part.kill();
        const restart = part.start();
        // Its failure is met when it is next awaited.
        restart.catch(() => undefined);
        this.restarts.set(part, restart);
      },
    };
  }

  private async wipeRedis(): Promise<void> {
    const redis = new Redis(this.ports.redis, LOOPBACK);
    await redis.flushall();
    await redis.quit();
  }

  private async each(roles: readonly Role[], act: (part: Part) => Promise<void>): Promise<void> {
    await Promise.all(roles.flatMap((role) => this.parts[role]).map(act));
  }

  private program(name: string, command: [string, ...string[]], ready: RegExp): Part {
    const log = join(this.folder, `${name}.log`);
    const onFault = (fault: string): void => void this.crashes.push(fault);
    return new Program({ name, command, ready, log, onFault, env: this.env });
  }
}
