import { waitUntil } from '@istaka/supervisor';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import type { Part } from './part.js';

const START_MS = 180_000;

interface ProgramOptions {
  readonly name: string;
  readonly command: readonly [string, ...string[]];
  readonly env: NodeJS.ProcessEnv;
  readonly log: string;
  /** What it prints once it serves. */
  readonly ready: RegExp;
  /** Told when it ends by itself after it was ready, or does not stop cleanly. */
  readonly onFault: (fault: string) => void;
}

export class Program implements Part {
  private child: ChildProcess | null = null;

  constructor(private readonly options: ProgramOptions) {}

  /** A start while the database is dead fails, and is tried again as a service manager would. */
  async start(): Promise<void> {
    if (await waitUntil(() => this.launch(), START_MS)) return;
    throw new Error(`The ${this.options.name} does not start. See ${this.options.log}.`);
  }

  async kill(): Promise<void> {
    await this.end('SIGKILL');
  }

  async stop(): Promise<void> {
    const status = await this.end('SIGTERM');
    if (status) this.options.onFault(`The ${this.options.name} stopped with status ${status}`);
  }

  private async end(signal: NodeJS.Signals): Promise<number | null> {
    const { child } = this;
    this.child = null;
    if (child?.kill(signal)) await once(child, 'exit');
    return child?.exitCode ?? null;
  }

  private launch(): Promise<boolean> {
    const { name, command, env, log, ready, onFault } = this.options;
    const [program, ...args] = command;
    const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
    this.child = child;
    let isReady = false;
    return new Promise((resolve, reject) => {
      for (const output of [child.stdout, child.stderr]) {
        output.setEncoding('utf8').on('data', (text: string) => {
          appendFileSync(log, text);
          isReady ||= ready.test(text);
          if (isReady) resolve(true);
        });
      }
      child.once('error', (cause) => reject(new Error(`Cannot run ${program}.`, { cause })));
      child.once('exit', (status, signal) => {
        if (this.child !== child) return reject(new Error(`The ${name} was stopped.`));
        if (isReady) onFault(`The ${name} ended by itself (${signal ?? status})`);
        resolve(false);
      });
    });
  }
}
