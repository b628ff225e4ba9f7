import { describeOnEngine } from '@istaka/embedded-db/testing';
import pg from 'pg';
import { beat, expectRatings } from '../testing/online-game.js';
import { useService } from '../testing/service.js';

describeOnEngine('postgres')('a rating job, which has two connections', () => {
  const service = useService({ env: { ISTAKA_LOG_LEVEL: 'silent' } });

  test('gives way to someone who holds up one and waits for the other, and rates later', async () => {
    const players = await service.players(2);
    const other = new pg.Client(service.settings.database.url);
    await other.connect();
    try {
      await other.query('BEGIN; LOCK rating_changes');
      await beat(players[0]!, players[1]!);
      await service.oneWaitsFor('relation');
      // PostgreSQL sees no deadlock here, so only the job can end it.
      await other.query(`SET LOCAL lock_timeout = '40s'`);
      await other.query(`INSERT INTO installation VALUES ('lock:ratings', 'true')
        ON CONFLICT (name) DO UPDATE SET value = excluded.value`);
    } finally {
      await other.end();
    }
    await expectRatings(players, [1520, 1480]);
  });
});
