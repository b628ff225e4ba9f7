import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { isListening, LOOPBACK, waitUntil } from '@istaka/supervisor';

export const hasRedis = (): boolean => spawnSync('redis-server', ['--version']).status === 0;

/** It saves nothing, so stopping it loses every job. */
export async function startRedis(port: number): Promise<ChildProcess> {
  const flags = ['--bind', LOOPBACK, '--port', String(port), '--save', ''];
  const redis = spawn('redis-server', flags, { stdio: 'ignore' });
  if (await waitUntil(() => isListening(port), 30_000)) return redis;
  redis.kill();
  throw new Error('redis-server did not start');
}
