import { resultsFile, upload } from '../rig/history.js';
import type { Installation } from '../rig/installation.js';
import { playUpTo } from '../rig/played-games.js';
import { amount, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { millisecondsOf } from '../rig/statistics.js';

const LOG = ['streams', 'events'];
const READ_MODELS = ['games', 'game_seats', 'results', 'best_plays', 'rating_changes'];
const PUBLIC_LOG = ['log_entries', 'log_subtrees', 'log_pending'];
const GAMES = 1000;

/** With their indexes, and without the dead rows that a burst of writing leaves until a vacuum. */
async function sizesOf(game: string, installation: Installation): Promise<Row[]> {
  await installation.rows('VACUUM FULL');
  const sizeOf = async (tables: readonly string[]): Promise<string> =>
    amount(
      await installation.number(
        `SELECT sum(pg_total_relation_size(name)) / 1000 / (SELECT count(*) FROM games)
         FROM unnest($1::regclass[]) name`,
        [tables],
      ),
      'kB',
    );
  return [
    { work: `Stored for ${game}: the log`, figure: await sizeOf(LOG) },
    { work: '…its read models', figure: await sizeOf(READ_MODELS) },
    { work: '…its leaves in the public log', figure: await sizeOf(PUBLIC_LOG) },
  ];
}

export async function storage(rig: Rig): Promise<Row[]> {
  const hall = await rig.scratch();
  await playUpTo(hall, GAMES);
  const played = await sizesOf('a played game', hall.installation);
  await rig.clear();

  const { installation } = await rig.scratch();
  const results = rig.scale.results / 10;
  const file = resultsFile(results);
  const ms = await millisecondsOf(async () => {
    await upload(installation, file);
    await installation.idle();
  });
  return [
    ...played,
    ...(await sizesOf('an imported result', installation)),
    { work: `Importing and rating ${amount(results, 'results')}`, figure: amount(ms / 1000, 's') },
  ];
}
