import { eventsIn, type EventRow } from '@istaka/event-store';
import type { SystemState } from '@istaka/contracts';
import { waitUntil } from '@istaka/supervisor';
import { startWorker, type Installation } from '../rig/installation.js';
import { playUpTo } from '../rig/played-games.js';
import { Program } from '../rig/program.js';
import { amount, atLeast, atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, millisecondsOf } from '../rig/statistics.js';

const TIMED_REBUILD = new URL('../rig/timed-rebuild.js', import.meta.url);
// Far less than the events of the games take, so a rebuild that held on to them would fail.
const HEAP_MB = 128;

async function streamAndParse({ database }: Installation): Promise<void> {
  const client = await database.connect();
  try {
    await client.query(
      'BEGIN; DECLARE log CURSOR FOR SELECT * FROM events ORDER BY stream_id, version',
    );
    for (;;) {
      const { rows } = await client.query<EventRow>('FETCH 5000 FROM log');
      if (rows.length === 0) break;
      eventsIn(rows);
    }
    await client.query('COMMIT');
  } finally {
    client.release();
  }
}

async function rebuildOnce({
  databaseUrl,
}: Installation): Promise<{ seconds: number; megabytes: number }> {
  const program = new Program(TIMED_REBUILD, [], {
    DATABASE_URL: databaseUrl,
    NODE_OPTIONS: `--max-old-space-size=${String(HEAP_MB)}`,
  });
  const [, ms, kilobytes] = await program.prints(/Rebuilt in ([\d.]+) ms and (\d+) kB/);
  await program.ended;
  return { seconds: Number(ms) / 1000, megabytes: Number(kilobytes) / 1000 };
}

/** From an admin's request until the system page shows its end. */
async function secondsOfRequested(installation: Installation): Promise<number> {
  const { client, adminToken } = installation;
  await installation.rest();
  await client.json('/system/rebuild', {}, adminToken);
  const request = `SELECT value FROM installation WHERE name = 'rebuild' AND value ->> 'finishedAt' IS NOT NULL`;
  await waitUntil(async () => (await installation.rows(request)).length > 0, 3_600_000);
  const { rebuild: done } = await client.json<SystemState>('/system', undefined, adminToken);
  if (!done?.finishedAt) throw new Error('The rebuild never ended');
  return (Date.parse(done.finishedAt) - Date.parse(done.requestedAt)) / 1000;
}

async function secondsWithSecondWorker(installation: Installation): Promise<number> {
  const second = await startWorker(installation.databaseUrl);
  // Untimed, so that V8 has compiled its code, as it has the first worker's.
  await secondsOfRequested(installation);
  const seconds = await secondsOfRequested(installation);
  await second.stop();
  return seconds;
}

export async function rebuild(rig: Rig): Promise<Row[]> {
  const { rounds, playedGames } = rig.scale;
  const hall = await rig.play();
  const { installation } = hall;
  await playUpTo(hall, playedGames / 4);
  const fewer = await installation.number('SELECT count(*) FROM results');
  const earlier = await rebuildOnce(installation);
  await playUpTo(hall, playedGames);

  let peak = 0;
  const times = await inTurn(rounds, {
    baseline: async () => (await millisecondsOf(() => streamAndParse(installation))) / 1000,
    async own() {
      const { seconds, megabytes } = await rebuildOnce(installation);
      peak = Math.max(peak, megabytes);
      return seconds;
    },
  });
  const games = await installation.number('SELECT count(*) FROM games');
  const rates = await inTurn(rounds, {
    own: async () => games / (await secondsWithSecondWorker(installation)),
    baseline: async () => games / (await secondsOfRequested(installation)),
  });
  const memory = `…its peak memory, beside that for ${amount(fewer, 'games')}`;
  return [
    atMost(5, { work: `Rebuilding ${amount(playedGames, 'played games')}`, unit: 's', ...times }),
    atMost(1.2, { work: memory, unit: 'MB', own: peak, baseline: earlier.megabytes }),
    atLeast(1.7, { work: '…by two workers, beside one', unit: 'games/s', ...rates }),
  ];
}
