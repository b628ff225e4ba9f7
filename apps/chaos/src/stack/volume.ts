import { waitUntil } from '@istaka/supervisor';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, statfsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault } from '../faults.js';

const IN_NAMESPACE = 'ISTAKA_CHAOS_HAS_OWN_MOUNTS';
const ROOMY = '4g';
const SPARE_BLOCKS = 16;
const FILL_MS = 60_000;
const SHORTEST_FULL_MS = 500;

/** Runs this program again with mounts of its own, which end with it whatever happens. */
export async function enterMountNamespace(): Promise<void> {
  if (process.env[IN_NAMESPACE]) return;
  const asUser = process.getuid?.() === 0 ? [] : ['--user', '--map-current-user', '--keep-caps'];
  const env = { ...process.env, [IN_NAMESPACE]: '1' };
  const child = spawn('unshare', [...asUser, '--mount', ...process.argv], {
    env,
    stdio: 'inherit',
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [status] = await once(child, 'exit');
  process.exit(Number(status ?? 1));
}

/** A small disk in memory, so that a database can run out of space and the machine does not. */
export class Volume {
  constructor(readonly path: string) {
    mkdirSync(path, { recursive: true });
    execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${ROOMY},mode=755`, 'tmpfs', path]);
  }

  async beFull(ms: number): Promise<void> {
    while (!this.shrink()) await sleep(1);
    const wasFilled = await waitUntil(() => statfsSync(this.path).bfree === 0, FILL_MS);
    await sleep(ms);
    this.resize(ROOMY);
    if (!wasFilled) throw new Error('The database never used up its disk.');
  }

  /** With `keep`, its files are left in an ordinary folder beside it. */
  remove(keep: boolean): void {
    if (keep) cpSync(this.path, `${this.path}-kept`, { recursive: true });
    execFileSync('umount', ['--lazy', this.path]);
  }

  /** False if the files have meanwhile outgrown the new size. */
  private shrink(): boolean {
    const { blocks, bfree, bsize } = statfsSync(this.path);
    try {
      this.resize(String((blocks - bfree + SPARE_BLOCKS) * bsize));
      return true;
    } catch {
      return false;
    }
  }

  private resize(size: string): void {
    execFileSync('mount', ['-o', `remount,size=${size}`, this.path], { stdio: 'ignore' });
  }
}

export function fullDisk(volume: Volume, afterwards?: () => Promise<void>): Fault {
  return {
    name: 'Full disks',
    async strike(dice) {
      await volume.beFull(SHORTEST_FULL_MS + dice.below(SHORTEST_FULL_MS));
      await afterwards?.();
    },
  };
}
