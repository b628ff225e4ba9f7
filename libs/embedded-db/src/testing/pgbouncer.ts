import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, isListening, LOOPBACK, waitUntil } from '@istaka/supervisor';
import { describeWhenFound } from './requirements.js';
import { scratchFolder } from './scratch-folder.js';

const env = { PATH: `${process.env.PATH}:/usr/sbin` };

export const describeWithPgBouncer = describeWhenFound(
  'pgbouncer',
  () => spawnSync('pgbouncer', ['--version'], { env }).status === 0,
);

/** In front of the database at `target`, with more lines for its configuration. */
export async function startPgBouncer(target: string, settings: string[]) {
  const url = new URL(target);
  const port = await freePort();
  const file = join(scratchFolder(), 'pgbouncer.ini');
  const lines = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port || 5432} user=${url.username} password=${url.password}`,
    '[pgbouncer]',
    `listen_addr = ${LOOPBACK}`,
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    ...(process.getuid?.() === 0 ? ['user = nobody'] : []),
    ...settings,
  ];
  writeFileSync(file, `${lines.join('\n')}\n`);
  const pooler = spawn('pgbouncer', [file], { env, stdio: 'ignore' });
  if (!(await waitUntil(() => isListening(port), 30_000))) {
    pooler.kill();
    throw new Error('pgbouncer did not start');
  }
  url.host = `${LOOPBACK}:${port}`;
  return { url: url.href, stop: async () => pooler.kill() && once(pooler, 'exit') };
}
