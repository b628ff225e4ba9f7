import { waitUntil } from '@istaka/supervisor';
import { whileRunning } from '../rig/chores.js';
import { overturnOldest, resultsFile, upload } from '../rig/history.js';
import { ISTAKA, Program } from '../rig/program.js';
import type { Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';

export async function background(rig: Rig): Promise<Row[]> {
  const { rounds, results } = rig.scale;
  const large = await rig.history(results);
  const { installation } = large;
  const isQuerying = (pattern: string) => async (): Promise<boolean> =>
    (await installation.number(
      'SELECT count(*) FROM pg_stat_activity WHERE xact_start IS NOT NULL AND pid <> pg_backend_pid() AND query LIKE $1',
      [pattern],
    )) > 0;

  const rerating = await whileRunning('Placements during a re-rating', large, rounds, async () => {
    await overturnOldest(installation);
    let running = true;
    const rated = installation.nextJob('rate-games').then(() => (running = false));
    await waitUntil(isQuerying('%rating_changes%'), 60_000);
    return { isRunning: () => running, end: () => rated };
  });

  const rebuild = await whileRunning('Placements during a rebuild', large, rounds, async () => {
    const program = new Program(ISTAKA, ['rebuild'], { DATABASE_URL: installation.databaseUrl });
    await waitUntil(isQuerying('%INTO game_seats%'), 60_000);
    return {
      isRunning: () => program.isRunning,
      end: () => program.stop().then(() => installation.abandonRebuild()),
    };
  });
  await rig.clear();

  const fresh = await rig.scratch();
  const progressOf = (id: string): Promise<number> =>
    fresh.installation.number(
      `SELECT progress FROM result_imports WHERE id = $1 AND stage = 'importing'`,
      [id],
    );
  const importing = await whileRunning(
    'Placements during an import',
    fresh,
    rounds,
    async (round) => {
      const { id } = await upload(fresh.installation, resultsFile(results / 10, 0, round + 2));
      await waitUntil(async () => (await progressOf(id)) > 0, 60_000);
      return {
        isRunning: async () => (await progressOf(id)) > 0,
        end: () => fresh.installation.abandonImports(),
      };
    },
  );
  return [importing, rerating, rebuild];
}
