import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isAlive, isListening, listenOnLoopback } from '@istaka/supervisor';

// A claim is an empty file named PID-PORT, and counts while that process lives and listens there.
// A process id alone is reused after a reboot, and a timestamp goes stale while a laptop sleeps.
const CLAIM = /^(\d+)-(\d+)$/;
const ATTEMPTS = 6;

export type LockResult = { held: true; release(): void } | { held: false; holder: number };

async function findRival(folder: string, ownClaim: string): Promise<number | undefined> {
  for (const claim of readdirSync(folder)) {
    const [, pid, port] = CLAIM.exec(claim) ?? [];
    if (!pid || claim === ownClaim) continue;
    if (isAlive(Number(pid)) && (await isListening(Number(port)))) return Number(pid);
    rmSync(join(folder, claim), { force: true });
  }
  return undefined;
}

/** Claims first and looks for rivals second, so of two at once at least one sees the other. */
async function claimOnce(folder: string): Promise<LockResult> {
  const beacon = createServer((socket) => socket.destroy()).unref();
  const claim = `${process.pid}-${await listenOnLoopback(beacon)}`;
  const release = (): void => {
    rmSync(join(folder, claim), { force: true });
    beacon.close();
  };
  writeFileSync(join(folder, claim), '');
  const holder = await findRival(folder, claim);
  if (holder === undefined) return { held: true, release };
  release();
  return { held: false, holder };
}

export async function takeLock(folder: string): Promise<LockResult> {
  mkdirSync(folder, { recursive: true });
  for (let attempt = 1; ; attempt++) {
    const result = await claimOnce(folder);
    if (result.held || attempt === ATTEMPTS) return result;
    // Two that saw each other have both withdrawn: let one come back first.
    await sleep(Math.random() * 150);
  }
}
