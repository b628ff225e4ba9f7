import pg from 'pg';
import { eventually } from './client.js';
import type { TestService } from './service.js';

/** From now on, an append to this stream runs as far as its commit and waits there. */
export async function holdCommits(service: TestService, streamId: string) {
  const holder = new pg.Client(service.settings.database.url);
  await holder.connect();
  await holder.query(`
    SELECT pg_advisory_lock(1);
    CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql
      AS $$ BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END $$;
    CREATE CONSTRAINT TRIGGER hold AFTER INSERT ON events INITIALLY DEFERRED
      FOR EACH ROW WHEN (NEW.stream_id = '${streamId}') EXECUTE FUNCTION hold()`);
  // A worker that is starting waits for other advisory locks too.
  const waiting = `SELECT FROM pg_locks JOIN pg_database ON oid = database
    WHERE datname = current_database() AND locktype = 'advisory' AND objid = 1 AND NOT granted`;
  return {
    oneWaits: () => eventually(async () => expect(await service.sql(waiting)).not.toEqual([])),
    async release() {
      await holder.query('SELECT pg_advisory_unlock(1)');
      await holder.query('DROP FUNCTION hold CASCADE');
      await holder.end();
    },
  };
}
