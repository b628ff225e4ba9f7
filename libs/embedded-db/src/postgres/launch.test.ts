import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, isListening, LOOPBACK } from '@istaka/supervisor';
import { DataFolder } from '../data-folder.js';
import { describeOnEngine, query, scratchFolder } from '../testing/index.js';
import { launchByPgCtl } from './launch.js';
import { startPostgres } from './start.js';

describeOnEngine('postgres')('started by pg_ctl, as on Windows', () => {
  let folder: DataFolder;
  let port: number;
  const start = () => startPostgres(folder, 'secret', port, launchByPgCtl);

  beforeAll(async () => {
    folder = new DataFolder(join(scratchFolder(), 'Türkiye Şampiyonası'));
    folder.create();
    port = await freePort();
  });

  test('the server gets its settings, and its crash is noticed', async () => {
    const server = await start();
    const url = `postgres://postgres:secret@${LOOPBACK}:${port}/postgres`;
    const shown = await query(url, 'SHOW max_connections').finally(() =>
      process.kill(server.pid, 'SIGQUIT'),
    );
    expect(shown).toEqual([{ max_connections: '200' }]);
    await server.crashed;
  });

  test('it starts again, and stops', async () => {
    await (await start()).stop();
    expect(await isListening(port)).toBe(false);
  });

  test("a start that fails gives the server's reason", async () => {
    appendFileSync(join(folder.cluster('postgres'), 'postgresql.conf'), 'no_such_setting = 1\n');
    await expect(start()).rejects.toThrow('no_such_setting');
  });
});
