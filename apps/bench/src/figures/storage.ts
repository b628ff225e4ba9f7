import { resultsFile, upload } from '../rig/history.js';
import type { Installation } from '../rig/installation.js';
import { playUpTo } from '../rig/played-games.js';
import { amount, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';

const PARTS = {
  'its events': ['streams', 'events'],
  'its read models': ['games', 'game_seats', 'results', 'best_plays', 'rating_changes'],
  'its leaves in the public log': ['log_entries', 'log_subtrees', 'log_pending'],
};
const GAMES = 1000;

/** With their indexes, and without the dead rows that a burst of writing leaves until a vacuum. */
async function sizesOf(game: string, most: number, installation: Installation): Promise<Row[]> {
  await installation.rest();
  await installation.rows('VACUUM FULL');
  const rows: Row[] = [];
  let total = 0;
  for (const [part, tables] of Object.entries(PARTS)) {
    const size = await installation.number(
      `SELECT sum(pg_total_relation_size(name)) / 1000 / (SELECT count(*) FROM games)
       FROM unnest($1::regclass[]) name`,
      [tables],
    );
    total += size;
    rows.push({ work: `…${part}`, figure: amount(size, 'kB') });
  }
  const [figure, target] = [amount(total, 'kB'), `≤ ${amount(most, 'kB')}`];
  return [{ work: `Stored for ${game}`, figure, target, reached: total <= most }, ...rows];
}

export async function storage(rig: Rig): Promise<Row[]> {
  const hall = await rig.scratch();
  await playUpTo(hall, GAMES);
  const played = await sizesOf('a played game', 20, hall.installation);
  await rig.clear();

  const { installation } = await rig.scratch();
  await upload(installation, resultsFile(rig.scale.results / 10));
  return [...played, ...(await sizesOf('an imported result', 2, installation))];
}
