import { StatementTap } from '@istaka/embedded-db';
import { BigEvent, ROUND } from '../rig/big-event.js';
import type { Installation } from '../rig/installation.js';
import type { Asked } from '../rig/phones.js';
import { ISTAKA, Program } from '../rig/program.js';
import { amount, atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, median, millisecondsOf } from '../rig/statistics.js';

const PHONES = 300;
const PHONES_AT_A_NEW_ROUND = 500;
const SLIPS = 30;
const SLIPS_IN_A_RUSH = 5;
/** Of all that a snapshot reads, only this statement fetches results. */
const READS_RESULTS = '"lapsedSeats"';

interface Rush extends Asked {
  readonly slowestSlip: number;
}

/** Every phone asks at once, each on a connection of its own. Resolves when they begin. */
async function letAsk(
  count: number,
  url: string,
  paths: readonly string[],
): Promise<{ answered: Promise<Asked> }> {
  const file = new URL('../rig/phones.js', import.meta.url);
  const phones = new Program(file, [String(count), url, ...paths]);
  const answered = phones.prints(/^\{.*/).then(([line]) => JSON.parse(line) as Asked);
  await Promise.race([phones.prints(/^Asking/), answered]);
  return { answered };
}

/** The desk enters slips meanwhile. */
async function rush(url: string, paths: readonly string[], event: BigEvent): Promise<Rush> {
  // So that nothing is left over from an earlier rush.
  await event.enterSlip();
  const { answered } = await letAsk(PHONES, url, paths);
  const slips: number[] = [];
  while (slips.length < SLIPS_IN_A_RUSH) slips.push(await millisecondsOf(event.enterSlip));
  return { ...(await answered), slowestSlip: Math.max(...slips) };
}

const siteOf = (api: string): Program =>
  new Program(ISTAKA, ['web', '--port', '0'], { ISTAKA_API_URL: api });

/** Counted at a second API process, because the tap would slow the slips. */
async function newRound(installation: Installation, event: BigEvent): Promise<Row[]> {
  const tap = await StatementTap.before(installation.databaseUrl);
  const api = new Program(ISTAKA, ['api', '--port', '0'], { DATABASE_URL: tap.url });
  const apiUrl = await api.address();
  const site = siteOf(apiUrl);
  const tournament = `/api/v1${event.path}`;
  const rows: Row[] = [];
  for (const [what, url, ...paths] of [
    [
      'poll for a new round',
      apiUrl,
      tournament,
      `${tournament}/divisions/1/rounds/${String(ROUND)}`,
    ],
    ['open its pairings page', await site.address(), `${event.path}/rounds`],
  ] as const) {
    await event.pairAgain(async () => (await letAsk(1, url, paths.slice(0, 1))).answered);
    let asked: Asked = { errors: NaN, bytes: NaN, milliseconds: NaN };
    const statements = await tap.during(async () => {
      asked = await (await letAsk(PHONES_AT_A_NEW_ROUND, url, paths)).answered;
    });
    const reads = statements.filter((text) => text.includes(READS_RESULTS)).length;
    rows.push(
      {
        work: `${String(PHONES_AT_A_NEW_ROUND)} phones ${what}`,
        figure: amount(asked.milliseconds, 'ms'),
      },
      { work: '…errors', figure: String(asked.errors), target: '0', reached: asked.errors === 0 },
      { work: '…reads of the round', figure: String(reads), target: '1', reached: reads === 1 },
      { work: '…statements in all', figure: String(statements.length) },
    );
  }
  await Promise.all([site.stop(), api.stop()]);
  tap.close();
  return rows;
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
  const counted = await newRound(installation, event);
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
  const site = siteOf(api);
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
  return [...rows, ...counted];
}
