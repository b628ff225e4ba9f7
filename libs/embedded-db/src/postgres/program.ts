import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, fstatSync, openSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { handToOrdinaryAccount } from './account.js';
import { type Installation, pathOf, type Program } from './binaries.js';

export interface Place {
  installation: Installation;
  /** The one folder that the program works in. */
  folder: string;
  log: string;
}

export interface Run {
  child: ChildProcess;
  /** True for exit status 0. */
  ended: Promise<boolean>;
  failure(): Error;
}

/** The caller's locale and PG* variables must not shape the cluster. */
function neutralEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !name.startsWith('PG'));
  return { ...Object.fromEntries(kept), LC_ALL: 'C' };
}

/** Runs a PostgreSQL program. `args` is given the name by which that program reaches the folder. */
export function runProgram(
  place: Place,
  program: Program,
  args: (folder: string) => string[],
): Run {
  const account = handToOrdinaryAccount(place.folder);
  const log = openSync(place.log, 'a', 0o600);
  const logStart = fstatSync(log).size;
  // The account may be barred from a folder above, such as /root. Linux lets it in through a
  // descriptor that root opened, with no change to anyone's permissions.
  const door = account && process.platform === 'linux' ? [openSync(place.folder, 'r')] : [];
  const child = spawn(
    pathOf(place.installation.folder, program),
    args(door.length > 0 ? '/proc/self/fd/3' : place.folder),
    {
      ...account,
      cwd: parse(place.folder).root,
      env: neutralEnvironment(),
      stdio: ['ignore', log, log, ...door],
      // Ctrl-C must not reach the server before its clients have finished.
      detached: process.platform !== 'win32',
      windowsHide: true,
    },
  );
  for (const descriptor of [log, ...door]) closeSync(descriptor);

  let spawnError: string | undefined;
  const ended = new Promise<boolean>((resolve) => {
    child.once('exit', (code) => resolve(code === 0));
    child.once('error', (error) => {
      spawnError = error.message;
      resolve(false);
    });
  });
  const lastWords = (): string =>
    readFileSync(place.log).subarray(logStart).toString().trim().split('\n').slice(-5).join('\n');
  const failure = (): Error =>
    new Error(`PostgreSQL's ${program} failed: ${spawnError ?? lastWords()}`);
  return { child, ended, failure };
}
