import { spawn } from 'node:child_process';
import { isAlive, waitUntil } from '@istaka/supervisor';
import { readPostmaster } from './postmaster.js';
import { type Place, type Run, runProgram } from './program.js';

export interface Launched {
  pid: number;
  ended: Promise<unknown>;
}

/** Resolves once the server is ready. No time limit: recovery after a crash takes as long as it takes. */
export type Launch = (place: Place, flags: string[]) => Promise<Launched>;

const WEEK_SECONDS = 7 * 24 * 60 * 60;

/** A shell waits for its input to close, which the system does when we die, even by `kill -9`. */
function shutDownAfterUs({ child, ended }: Run): void {
  if (!child.pid) return;
  const watcher = spawn('/bin/sh', ['-c', `read line; kill -INT ${String(child.pid)}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  // If the shell cannot start, the next start shuts the orphan down.
  watcher.on('error', () => undefined);
  void ended.then(() => watcher.kill('SIGKILL'));
}

/** As our own child, its end is known at once, even where nobody reaps orphans. */
export const launchAsChild: Launch = async (place, flags) => {
  const server = runProgram(place, 'postgres', (path) => ['-D', path, ...flags]);
  shutDownAfterUs(server);
  let ended = false;
  void server.ended.then(() => (ended = true));
  await waitUntil(() => ended || readPostmaster(place.folder)?.ready === true, Infinity);
  const { pid, exitCode, signalCode } = server.child;
  if (!pid || exitCode !== null || signalCode !== null) throw server.failure();
  return { pid, ended: server.ended };
};

/** postgres.exe refuses an administrator's terminal. pg_ctl starts it without those rights. */
export const launchByPgCtl: Launch = async (place, flags) => {
  const pgCtl = runProgram(place, 'pg_ctl', (path) => [
    'start',
    '--wait',
    '--silent',
    `--timeout=${WEEK_SECONDS}`,
    `--pgdata=${path}`,
    `--options=${flags.join(' ')}`,
  ]);
  const pid = (await pgCtl.ended) && readPostmaster(place.folder)?.pid;
  if (!pid) throw pgCtl.failure();
  return { pid, ended: waitUntil(() => !isAlive(pid), Infinity) };
};
