import { Pool } from 'undici';
import { BigEvent } from '../rig/big-event.js';
import { ISTAKA, Program } from '../rig/program.js';
import { amount, atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, median, millisecondsOf } from '../rig/statistics.js';

const PHONES = 300;
const SLIPS = 30;
const SLIPS_IN_A_RUSH = 5;

interface Rush {
  readonly errors: number;
  readonly bytes: number;
  readonly milliseconds: number;
  readonly slowestSlip: number;
}

/** Every phone asks at once, each on a connection of its own, while the desk enters slips. */
async function rush(url: string, paths: readonly string[], event: BigEvent): Promise<Rush> {
  const phones = new Pool(url, { connections: PHONES, headersTimeout: 0 });
  const seen = { errors: 0, bytes: 0, isOver: false };
  const open = async (): Promise<void> => {
    for (const path of paths) {
      const headers = { 'accept-encoding': 'gzip' };
      const { statusCode, body } = await phones.request({ method: 'GET', path, headers });
      const { byteLength } = await body.arrayBuffer();
      seen.bytes += byteLength / PHONES;
      if (statusCode !== 200) seen.errors++;
    }
  };
  // So that nothing is left over from an earlier rush.
  await event.enterSlip();
  const opened = millisecondsOf(() =>
    Promise.all(Array.from({ length: PHONES }, () => open().catch(() => seen.errors++))),
  ).finally(() => (seen.isOver = true));
  const slips: number[] = [];
  while (!seen.isOver && slips.length < SLIPS_IN_A_RUSH) {
    slips.push(await millisecondsOf(event.enterSlip));
  }
  const milliseconds = await opened;
  await phones.close();
  return { ...seen, milliseconds, slowestSlip: Math.max(...slips) };
}

function rowsOf(work: string, rushes: readonly Rush[], usualSlip: number): Row[] {
  const middle = (figure: keyof Rush): number => median(rushes.map((each) => each[figure]));
  const errors = rushes.reduce((sum, each) => sum + each.errors, 0);
  return [
    { work, figure: amount(middle('milliseconds'), 'ms') },
    { work: '…sent to each', figure: amount(middle('bytes') / 1024, 'kB') },
    { work: '…errors', figure: String(errors), target: '0', reached: errors === 0 },
    atMost(5, {
      work: '…the slowest slip meanwhile',
      unit: 'ms',
      own: middle('slowestSlip'),
      baseline: usualSlip,
    }),
  ];
}

export async function hall(rig: Rig): Promise<Row[]> {
  const { installation } = await rig.scratch();
  const event = await BigEvent.open(installation);
  const { atOnce, inSequence } = await inTurn(rig.scale.rounds, {
    inSequence: () =>
      millisecondsOf(async () => {
        for (let slip = 0; slip < SLIPS; slip++) await event.enterSlip();
      }),
    atOnce: () => millisecondsOf(() => Promise.all(Array.from({ length: SLIPS }, event.enterSlip))),
  });
  const work = `${String(SLIPS)} slips at once, beside in sequence`;
  const rows = [atMost(1.5, { work, unit: 'ms', own: atOnce, baseline: inSequence })];

  const tournament = `/api/v1${event.path}`;
  const standings = `${tournament}/divisions/1/standings`;
  const api = installation.client.url;
  const site = new Program(ISTAKA, ['web', '--port', '0'], { ISTAKA_API_URL: api });
  for (const [what, url, ...paths] of [
    ['poll the standings', api, tournament, `${standings}?cards=false`],
    ['poll the cross table', api, tournament, standings],
    ['poll the history', api, tournament, `${tournament}/history`],
    ['open the standings page', await site.address(), event.path],
  ] as const) {
    const rushes: Rush[] = [];
    while (rushes.length < rig.scale.rounds) {
      rushes.push(await rush(url, paths, event));
    }
    rows.push(...rowsOf(`${String(PHONES)} phones ${what}`, rushes, inSequence / SLIPS));
  }
  await site.stop();
  return rows;
}
