import type { ResultsImport } from '@istaka/contracts';
import { Checkout, FIRST_RELEASE } from '../rig/checkout.js';
import { RESULTS_A_FILE, resultsFile } from '../rig/history.js';
import { Installation } from '../rig/installation.js';
import { ISTAKA } from '../rig/program.js';
import { amount, atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';
import { inTurn, millisecondsOf } from '../rig/statistics.js';

/** As the site does it. 0.1.0 gives no version, and so does not check the file again at its start. */
async function previewAndImport(installation: Installation, file: Buffer): Promise<void> {
  const { client, adminToken } = installation;
  const { id, version } = await client.json<ResultsImport>(
    '/results/imports?preview=true',
    file,
    adminToken,
  );
  const start = { choices: [], expectedVersion: version };
  await client.json(`/results/imports/${id}/start`, start, adminToken);
  await installation.idle();
}

/** From the upload until every result is rated, in an empty database. */
export async function importing(rig: Rig): Promise<Row[]> {
  const release = await Checkout.built(rig.folder, FIRST_RELEASE);
  const results = Math.min(RESULTS_A_FILE, rig.scale.results / 10);
  const file = resultsFile(results);

  async function secondsOf(istaka: URL): Promise<number> {
    const installation = await Installation.start(await rig.emptyDatabase('imported'), istaka);
    try {
      await installation.rows('CHECKPOINT');
      const milliseconds = await millisecondsOf(async () => {
        await previewAndImport(installation, file);
        // 0.1.0 has no public log.
        if (istaka === ISTAKA) await installation.logged();
      });
      const rated = await installation.number('SELECT sum(games) / 2 FROM ratings');
      if (rated !== results) throw new Error(`Only ${String(rated)} results were rated`);
      return milliseconds / 1000;
    } finally {
      await installation.stop();
    }
  }

  const seconds = await inTurn(rig.scale.rounds, {
    own: () => secondsOf(ISTAKA),
    baseline: () => secondsOf(release.istaka),
  });
  const work = `Importing and rating ${amount(results, 'results')}, beside 0.1.0`;
  return [{ ...atMost(1 / 3, { work, unit: 's', ...seconds }), target: '≤ 1/3' }];
}
