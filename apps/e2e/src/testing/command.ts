import { type ChildProcess, spawn, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const WORKSPACE = resolve(__dirname, '../../../..');
export const ISTAKA = resolve(WORKSPACE, 'bin/istaka.js');

const HOOKS = ['short-runs.js', 'seeded-deals/register.js', 'quick-hashes.js'].map(
  (file) => `--import=${pathToFileURL(resolve(WORKSPACE, 'scripts', file)).href}`,
);

/** The environment in which a server deals the same tiles in every run, and hashes quickly. */
export const TEST_HOOKS = {
  NODE_OPTIONS: [process.env.NODE_OPTIONS ?? '', ...HOOKS].join(' ').trim(),
  TEST_DEALS_FOLDER: process.env.TEST_DEALS_FOLDER!,
};

export type Env = Record<string, string | undefined>;

export interface Launched {
  child: ChildProcess;
  /** Standard output and error so far, as a terminal would show them. */
  output(): string;
  ended: Promise<{ status: number | null; stdout: string; stderr: string }>;
}

/** Whoever runs the tests may have a real database in their environment. */
function withoutOwnSettings(): Env {
  const setting = /^(ISTAKA_(?!POSTGRES_BIN)|DATABASE_URL$|REDIS_URL$|PORT$|NODE_ENV$)/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !setting.test(name)));
}

export function launch(
  program: string,
  args: string[],
  env: Env = {},
  options: SpawnOptionsWithoutStdio = {},
): Launched {
  const child = spawn(program, args, {
    cwd: WORKSPACE,
    env: { ...withoutOwnSettings(), ...TEST_HOOKS, ...env },
    ...options,
  });
  const written = { stdout: '', stderr: '', both: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      written[stream] += text;
      written.both += text;
    });
  }
  return {
    child,
    output: () => written.both,
    ended: new Promise((done) =>
      child.once('close', (status) =>
        done({ status, stdout: written.stdout, stderr: written.stderr }),
      ),
    ),
  };
}

/** Runs the built command to its end. */
export function runIstaka(args: string[], env?: Env): Launched['ended'] {
  return launch(process.execPath, [ISTAKA, ...args], env).ended;
}
