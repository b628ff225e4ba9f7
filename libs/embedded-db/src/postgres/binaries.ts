import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const OLDEST_MAJOR = 14;

export interface Installation {
  folder: string;
  major: number;
}

export type Program = 'initdb' | 'postgres' | 'pg_ctl';
const PROGRAMS: Program[] = ['initdb', 'postgres', 'pg_ctl'];

/** Folders with an entry for each installed version, and how those entries are named. */
function versionedPlaces(env: NodeJS.ProcessEnv): [string, RegExp][] {
  return [
    ['/usr/lib/postgresql', /^\d/], // Debian, Ubuntu
    ['/usr', /^pgsql-/], // Red Hat
    ['/opt/homebrew/opt', /^postgresql/],
    ['/usr/local/opt', /^postgresql/],
    ['/home/linuxbrew/.linuxbrew/opt', /^postgresql/],
    ['/Applications/Postgres.app/Contents/Versions', /^\d/],
    ['/Library/PostgreSQL', /^\d/],
    [join(env['ProgramFiles'] ?? '/Program Files', 'PostgreSQL'), /^\d/],
  ];
}

function newestFirst(parent: string, name: RegExp): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((entry) => name.test(entry))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((entry) => join(parent, entry, 'bin'));
}

function candidates(env: NodeJS.ProcessEnv): string[] {
  const chosen = env['ISTAKA_POSTGRES_BIN'];
  if (chosen) return [chosen];
  return [
    ...(env['PATH'] ?? '').split(delimiter).filter(Boolean),
    ...versionedPlaces(env).flatMap(([parent, name]) => newestFirst(parent, name)),
  ];
}

export function pathOf(folder: string, program: Program): string {
  return resolve(folder, process.platform === 'win32' ? `${program}.exe` : program);
}

function majorOf(folder: string): number | undefined {
  // A client-only package has initdb or pg_ctl without the server.
  if (!PROGRAMS.every((program) => existsSync(pathOf(folder, program)))) return undefined;
  const { stdout } = spawnSync(pathOf(folder, 'postgres'), ['--version'], {
    encoding: 'utf8',
    windowsHide: true,
  });
  return Number(/\) (\d+)/.exec(stdout)?.[1]) || undefined;
}

/** A cluster opens only under the major version that made it; a new one takes any that is recent. */
export function findPostgres(wanted?: number, env = process.env): Installation | undefined {
  for (const folder of candidates(env)) {
    const major = majorOf(folder);
    if (major && (wanted ? major === wanted : major >= OLDEST_MAJOR)) return { folder, major };
  }
  return undefined;
}
