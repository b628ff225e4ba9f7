import type { ListedGame, Page } from '@istaka/contracts';
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { ISTAKA, Program } from '../rig/program.js';
import { amount, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, millisecondsOf } from '../rig/statistics.js';

const MEMORY_LIMIT_MB = 600;
const REST_MS = 30_000;

const textAt = async (url: string): Promise<string> => (await fetch(url)).text();

/** The scripts that a page names in tags or in its data, gzipped. No browser of today loads `noModule`. */
async function scriptKilobytes(url: string, path: string): Promise<string> {
  const html = (await textAt(url + path)).replace(/<script [^>]*nomodule[^>]*>/gi, '');
  let bytes = 0;
  for (const source of new Set(html.match(/static\/chunks\/[^"\\]+\.js/g))) {
    const response = await fetch(`${url}/_next/${source}`);
    if (!response.ok) throw new Error(`${path} names ${source}, which is not served`);
    bytes += gzipSync(await response.arrayBuffer()).length;
  }
  return amount(bytes / 1000, 'kB');
}

/** The resident memory of a process and of the Node processes below it. */
function nodeMegabytes(root: number): number {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss=,comm='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , , name]) => !name?.includes('postgres'))
    .map((fields) => fields.map(Number));
  const kilobytesOf = (id: number): number =>
    processes.reduce(
      (sum, [pid = 0, parent, rss = 0]) =>
        sum + (pid === id ? rss : parent === id ? kilobytesOf(pid) : 0),
      0,
    );
  return (kilobytesOf(root) * 1024) / 1e6;
}

/** `istaka serve --demo`, as a newcomer runs it. */
export async function serving(rig: Rig): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [engine, name] of [
    ['postgres', 'PostgreSQL'],
    ['pglite', 'PGlite'],
  ] as const) {
    const data = join(rig.folder, 'served');
    rmSync(data, { recursive: true, force: true });
    const serve = (): Program =>
      new Program(ISTAKA, ['serve', '--demo', '--port', '0', '--data', data], {
        ISTAKA_EMBEDDED: engine,
      });

    const first = serve();
    const url = await first.address();
    const { items } = JSON.parse(
      await textAt(`${url}/api/v1/games?status=settled&hasMoves=true`),
    ) as Page<ListedGame>;
    const scripts = [
      {
        work: 'JavaScript for the leaderboard, gzipped',
        figure: await scriptKilobytes(url, '/leaderboard'),
      },
      { work: '…for a replay', figure: await scriptKilobytes(url, `/games/${items[0]?.id ?? ''}`) },
    ];
    await sleep(REST_MS);
    const megabytes = nodeMegabytes(first.pid);
    await first.stop();

    const { start } = await inTurn(rig.scale.rounds, {
      async start() {
        const again = serve();
        return millisecondsOf(() => again.address()).finally(() => again.stop());
      },
    });
    rows.push(
      ...(engine === 'postgres' ? scripts : []),
      { work: `Starting istaka serve on ${name}`, figure: amount(start / 1000, 's') },
      {
        work: `…its Node processes at rest, with the demo`,
        figure: amount(megabytes, 'MB'),
        target: `< ${String(MEMORY_LIMIT_MB)}`,
        reached: megabytes < MEMORY_LIMIT_MB,
      },
    );
  }
  return rows;
}
