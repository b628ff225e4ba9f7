import { eventsIn, type EventRow } from '@istaka/event-store';
import type { Installation } from '../rig/installation.js';
import { playUpTo } from '../rig/played-games.js';
import { Program } from '../rig/program.js';
import { amount, atMost, type Row } from '../rig/report.js';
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
  const memory = `…its peak memory, beside that for ${amount(fewer, 'games')}`;
  return [
    atMost(5, { work: `Rebuilding ${amount(playedGames, 'played games')}`, unit: 's', ...times }),
    atMost(1.2, { work: memory, unit: 'MB', own: peak, baseline: earlier.megabytes }),
  ];
}
