import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { waitUntil } from '@istaka/supervisor';
import { describeWhenFound } from './requirements.js';

/** Ubuntu lets only root attach to a process that is not its child. */
export const describeWithStrace = describeWhenFound(
  'strace, run by root,',
  () => process.getuid?.() === 0 && spawnSync('strace', ['-V']).status === 0,
);

/** The flushes and writes of a process's main thread, in order, with the names of their files. */
export async function callsDuring(pid: number, work: () => Promise<unknown>): Promise<string> {
  const traced = '--trace=fsync,fdatasync,write,writev,sendto';
  const strace = spawn('strace', ['-y', traced, `--attach=${pid}`]);
  const closed = once(strace, 'close');
  let calls = '';
  strace.stderr.setEncoding('utf8').on('data', (text) => (calls += text));
  await waitUntil(() => calls !== '', 30_000);
  await work().finally(() => strace.kill());
  await closed;
  return calls;
}
