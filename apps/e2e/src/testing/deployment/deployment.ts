import { findPostgres } from '@istaka/embedded-db';
import { freePort, waitUntil } from '@istaka/supervisor';
import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import type { Socket } from 'node:dgram';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { ISTAKA, WORKSPACE, TEST_HOOKS } from '../command.js';
import { readImage } from './compose-file.js';
import { startNameServer } from './name-server.js';

const PORTS = ['5432', '6379', '3000', '8080', '9464'];
const HEALTHY_MS = 120_000;

export interface Container {
  service: string;
  address: string;
  folder: string;
  child?: ChildProcess;
}

export function searchPath(): string {
  return [findPostgres()?.folder, process.env.PATH, '/usr/sbin'].join(':');
}

/** PostgreSQL refuses root, and the other stock images do not run as root either. */
function ordinaryAccount(): { uid: number; gid: number } | undefined {
  if (process.getuid!() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/**
 * Runs a Compose file's commands, variables and health checks as plain processes. Each container
 * becomes a loopback address and a folder. Only addresses, ports and paths are rewritten.
 */
export class Deployment {
  readonly containers: Container[];
  private readonly folder = mkdtempSync(join(tmpdir(), 'istaka-deployment-'));
  private readonly account = ordinaryAccount();
  private readonly ports = new Map<string, number>();
  private readonly started = new Map<string, Promise<unknown>>();
  private nameServer?: Socket;

  constructor(private readonly services: Record<string, any>) {
    chmodSync(this.folder, 0o755);
    this.containers = Object.entries(services)
      .flatMap(([service, { deploy }]) => Array(deploy?.replicas ?? 1).fill(service))
      .map((service, at) => ({
        service,
        address: `127.0.7.${at + 1}`,
        folder: join(this.folder, `${service}-${at}`),
      }));
  }

  async up(): Promise<void> {
    const free = await Promise.all(PORTS.map(() => freePort()));
    PORTS.forEach((port, at) => this.ports.set(port, free[at]));
    this.nameServer = await startNameServer((name) => this.of(name).map(({ address }) => address));
    await Promise.all(Object.keys(this.services).map((service) => this.start(service)));
  }

  async down(): Promise<void> {
    const stop = (service: string) => Promise.all(this.of(service).map((each) => this.stop(each)));
    await Promise.all(
      Object.keys(this.services)
        .filter((name) => name !== 'postgres')
        .map(stop),
    );
    await stop('postgres');
    this.nameServer?.close();
    rmSync(this.folder, { recursive: true });
  }

  of(service: string): Container[] {
    return this.containers.filter((container) => container.service === service);
  }

  urlOf({ address }: Container, port: number): string {
    return `http://${address}:${this.ports.get(String(port))}`;
  }

  logOf({ folder }: Container): string {
    return readFileSync(`${folder}.log`, 'utf8');
  }

  environmentOf(container: Container): Record<string, string> {
    const { build, environment } = this.services[container.service];
    const given = Object.entries({ ...(build && readImage().env), ...environment }).filter(
      ([, value]) => value !== null,
    );
    const values = given.map(([name, value]) => [name, this.rewrite(String(value), container)]);
    return { PATH: searchPath(), ...Object.fromEntries(values) };
  }

  /** Resolves to the exit status. */
  async stop({ child }: Container): Promise<number | null | undefined> {
    if (child?.kill('SIGTERM')) await once(child, 'exit');
    return child?.exitCode;
  }

  private start(service: string): Promise<unknown> {
    const needed = Object.keys(this.services[service].depends_on ?? {});
    const starting =
      this.started.get(service) ??
      Promise.all(needed.map((other) => this.start(other))).then(() =>
        Promise.all(this.of(service).map((container) => this.run(container))),
      );
    this.started.set(service, starting);
    return starting;
  }

  private async run(container: Container): Promise<void> {
    const { build, command, healthcheck } = this.services[container.service];
    const account = build ? undefined : this.account;
    mkdirSync(container.folder);
    const log = openSync(`${container.folder}.log`, 'a');
    if (account)
      for (const path of [container.folder, `${container.folder}.log`])
        chownSync(path, account.uid, account.gid);
    const env = this.environmentOf(container);
    const options = { ...account, cwd: container.folder, env };
    const line = command.map((word) => this.rewrite(word, container));
    const [program, ...args] = build
      ? [process.execPath, ISTAKA, ...line]
      : [...line, ...this.prepareStockImage(container, options)];
    const child = (container.child = spawn(program, args, {
      ...options,
      env: { ...env, ...(build && TEST_HOOKS) },
      stdio: ['ignore', log, log],
    }));
    closeSync(log);

    const [check, ...flags] =
      healthcheck?.test.slice(1).map((word) => this.rewrite(word, container)) ?? [];
    const isHealthy = () =>
      new Promise<boolean>((done) =>
        execFile(check, flags, { env: options.env }, (error) => done(!error)),
      );
    const isUp = async () => (healthcheck ? isHealthy() : child.exitCode === 0);
    await waitUntil(async () => child.exitCode !== null || (await isUp()), HEALTHY_MS);
    if (!(await isUp()))
      throw new Error(`${container.service} did not start:\n${this.logOf(container)}`);
  }

  /** What the image's entry point or the mounts would have done. Gives any further arguments. */
  private prepareStockImage(
    container: Container,
    options: { env: Record<string, string> },
  ): string[] {
    const { service, address, folder } = container;
    if (service === 'redis') return ['--bind', address];
    if (service === 'proxy') {
      const conf = readFileSync(resolve(WORKSPACE, 'infra/nginx.conf'), 'utf8');
      // The names stay, for nginx to look up.
      const moved = this.movePorts(conf)
        .replace('0.0.0.0', address)
        .replace(/^( *resolver) \S+/m, `$1 127.0.0.1:${this.nameServer!.address().port}`);
      writeFileSync(join(folder, 'istaka.conf'), moved);
      return [];
    }
    const {
      POSTGRES_USER: user,
      POSTGRES_PASSWORD: password,
      POSTGRES_INITDB_ARGS: flags,
    } = options.env;
    writeFileSync(join(folder, 'password'), password, { mode: 0o644 });
    const own = [
      '--pgdata=data',
      `--username=${user}`,
      '--pwfile=password',
      '--auth=scram-sha-256',
      '--no-sync',
    ];
    execFileSync('initdb', [...own, ...flags.split(' ')], options);
    execFileSync('postgres', ['--single', '-D', 'data', 'postgres'], {
      ...options,
      input: `CREATE DATABASE ${user}\n`,
      stdio: 'pipe',
    });
    return ['-D', 'data', '-h', address, '-k', ''];
  }

  private movePorts(text: string): string {
    return text.replace(/\b\d{4}\b/g, (port) => String(this.ports.get(port) ?? port));
  }

  private rewrite(text: string, { address, folder }: Container): string {
    if (text === '/tmp') return folder;
    if (text === '/backups') return join(this.folder, 'backups');
    if (text.startsWith('/etc/')) return join(folder, basename(text));
    return this.movePorts(
      text
        .replace(/0\.0\.0\.0|127\.0\.0\.1/, address)
        .replace(/(?<=@|\/\/)[a-z]+(?=:\d)/, (name) => this.of(name)[0].address),
    );
  }
}
