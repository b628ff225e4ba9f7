import { spawn, type ChildProcess } from 'node:child_process';
import { EventEmitter, on } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const ISTAKA = new URL('../../../../bin/istaka.js', import.meta.url);

const running = new Set<Program>();

/** A Node process whose standard output can be waited on. */
export class Program {
  readonly ended: Promise<number | null>;
  private readonly child: ChildProcess;
  private readonly output = new EventEmitter();

  constructor(file: URL, args: readonly string[], settings: Record<string, string> = {}) {
    // Nothing else is inherited, so that the caller's own database is never reached.
    const { PATH, ISTAKA_POSTGRES_BIN } = process.env;
    const child = spawn(process.execPath, [fileURLToPath(file), ...args], {
      env: { PATH, ISTAKA_POSTGRES_BIN, ...settings },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.child = child;
    createInterface({ input: child.stdout }).on('line', (line) => {
      if (line.startsWith('{"level":"error"')) console.error(line);
      this.output.emit('line', line);
    });
    this.ended = new Promise((resolve) => child.once('close', resolve));
    running.add(this);
    void this.ended.then(() => {
      running.delete(this);
      this.output.emit('ended');
    });
  }

  get pid(): number {
    return this.child.pid ?? 0;
  }

  get isRunning(): boolean {
    return running.has(this);
  }

  /** The next line that matches. */
  async prints(pattern: RegExp): Promise<RegExpExecArray> {
    for await (const [line] of on(this.output, 'line', { close: ['ended'] })) {
      const match = pattern.exec(String(line));
      if (match) return match;
    }
    throw new Error(`${this.child.spawnargs.join(' ')} ended before it printed ${String(pattern)}`);
  }

  async address(): Promise<string> {
    return (await this.prints(/is ready at (\S+)/))[1] ?? '';
  }

  async stop(): Promise<void> {
    this.child.kill();
    await this.ended;
  }
}

export async function stopPrograms(): Promise<void> {
  await Promise.all([...running].map((program) => program.stop()));
}
