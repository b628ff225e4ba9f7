import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { RESULTS_A_FILE } from '../rig/history.js';
import { ISTAKA } from '../rig/program.js';
import { amount, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, millisecondsOf } from '../rig/statistics.js';

const ALLOWED_SECONDS = 120;

/** The whole command against a live site, on the same cores. An audit that fails throws. */
export async function audit(rig: Rig): Promise<Row[]> {
  const { installation } = await rig.history(RESULTS_A_FILE);
  const command = [fileURLToPath(ISTAKA), 'audit', installation.client.url, '--json'];
  const run = async (): Promise<void> => {
    const { stdout } = await promisify(execFile)(process.execPath, command, {
      maxBuffer: Infinity,
    });
    const { found }: { found: { games: number } } = JSON.parse(stdout);
    if (found.games < RESULTS_A_FILE) throw new Error('The audit missed some of the games');
  };
  const { seconds } = await inTurn(rig.scale.rounds, {
    seconds: async () => (await millisecondsOf(run)) / 1000,
  });
  return [
    {
      work: `Auditing ${amount(RESULTS_A_FILE, 'results')}`,
      figure: amount(seconds, 's'),
      target: `≤ ${String(ALLOWED_SECONDS)} s`,
      reached: seconds <= ALLOWED_SECONDS,
    },
  ];
}
