import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isAlive, isListening, waitUntil } from '@istaka/supervisor';
import { type Place, runProgram } from './program.js';

const PID_FILE = 'postmaster.pid';
const BINDING_MS = 1_000;
const SHUTDOWN_MS = 60_000;

interface Postmaster {
  pid: number;
  port: number;
  ready: boolean;
}

/** What the server last wrote about itself, which outlives a crash. */
export function readPostmaster(cluster: string): Postmaster | undefined {
  try {
    const lines = readFileSync(join(cluster, PID_FILE), 'utf8').split('\n');
    const [pid, port] = [Number(lines[0]), Number(lines[3])];
    return pid > 0 && port > 0 ? { pid, port, ready: lines[7]?.trim() === 'ready' } : undefined;
  } catch {
    return undefined;
  }
}

/** A fast shutdown. Through pg_ctl, because Windows has no signals. */
export async function askToShutDown(place: Place, pid: number): Promise<void> {
  await runProgram(place, 'pg_ctl', () => ['kill', 'INT', String(pid)]).ended;
}

/** Shuts down a server that outlived its parent, or clears what a killed server left. */
export async function clearOrphan(place: Place): Promise<void> {
  const orphan = readPostmaster(place.folder);
  // After a reboot the process id may be a stranger's, who does not also have the port.
  if (
    orphan &&
    isAlive(orphan.pid) &&
    (await waitUntil(() => isListening(orphan.port), BINDING_MS))
  ) {
    await askToShutDown(place, orphan.pid);
    const gone = (): boolean => !readPostmaster(place.folder) || !isAlive(orphan.pid);
    if (!(await waitUntil(gone, SHUTDOWN_MS))) {
      throw new Error(`An earlier PostgreSQL (process ${orphan.pid}) does not stop.`);
    }
  }
  rmSync(join(place.folder, PID_FILE), { force: true });
}
