import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Checkout, FIRST_RELEASE } from '../rig/checkout.js';
import { ISTAKA, Program } from '../rig/program.js';
import { atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, millisecondsOf } from '../rig/statistics.js';

const REST_MS = 30_000;
/** 3 s where 0.1.0 took 5.8, and 350 MB where it took 420 on PostgreSQL and 550 on PGlite. */
const TIME_RATIO = 0.52;
const ENGINES = [
  { engine: 'postgres', name: 'PostgreSQL', memoryRatio: 0.83 },
  { engine: 'pglite', name: 'PGlite', memoryRatio: 0.64 },
];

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

/** From a fresh clone of the last commit to the first page. It is measured once. */
export async function firstStart({ folder }: Rig): Promise<Row[]> {
  const baseline = await Checkout.clone(folder, FIRST_RELEASE).firstStart();
  const own = await Checkout.clone(folder, 'HEAD').firstStart();
  return [atMost(0.5, { work: 'The first start, beside 0.1.0', unit: 's', own, baseline })];
}

class Served {
  constructor(
    private readonly istaka: URL,
    private readonly data: string,
    private readonly engine: string,
  ) {
    rmSync(data, { recursive: true, force: true });
  }

  /** Until the home page has arrived. */
  async seconds(): Promise<number> {
    const server = this.start();
    const milliseconds = await millisecondsOf(() => this.visit(server, ['/']));
    await server.stop();
    return milliseconds / 1000;
  }

  async megabytesAtRest(): Promise<number> {
    const server = this.start();
    await this.visit(server, ['/', '/leaderboard', '/tournaments']);
    await sleep(REST_MS);
    const megabytes = nodeMegabytes(server.pid);
    await server.stop();
    return megabytes;
  }

  private start(): Program {
    const flags = ['--port', '0', '--data', this.data];
    return new Program(this.istaka, ['serve', ...flags], { ISTAKA_EMBEDDED: this.engine });
  }

  private async visit(server: Program, paths: readonly string[]): Promise<void> {
    const url = await server.address();
    for (const path of paths) {
      const page = await fetch(url + path);
      if (!page.ok) throw new Error(`${path} answered ${String(page.status)}`);
      await page.text();
    }
  }
}

/** `istaka serve` on a data folder that it has made before. */
export async function secondStart(rig: Rig): Promise<Row[]> {
  const release = await Checkout.built(rig.folder, FIRST_RELEASE);
  const rows: Row[] = [];
  for (const { engine, name, memoryRatio } of ENGINES) {
    const own = new Served(ISTAKA, join(rig.folder, 'started'), engine);
    const baseline = new Served(release.istaka, join(rig.folder, 'started-release'), engine);
    for (const served of [own, baseline]) await served.seconds();
    const seconds = await inTurn(rig.scale.rounds, {
      own: () => own.seconds(),
      baseline: () => baseline.seconds(),
    });
    const megabytes = {
      own: await own.megabytesAtRest(),
      baseline: await baseline.megabytesAtRest(),
    };
    rows.push(
      atMost(TIME_RATIO, {
        work: `A second start on ${name}, beside 0.1.0`,
        unit: 's',
        ...seconds,
      }),
      atMost(memoryRatio, { work: '…its Node processes at rest', unit: 'MB', ...megabytes }),
    );
  }
  return rows;
}
