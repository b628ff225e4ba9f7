import type { MigrationInterface, QueryRunner } from 'typeorm';

const BOARDS = [
  { table: 'ratings', order: ['rating', 'player_id'] },
  { table: 'pool_ratings', order: ['pool', 'rating', 'player_id'] },
];

export class RatedNames implements MigrationInterface {
  readonly name = 'RatedNames1798675201103';

  async up(runner: QueryRunner): Promise<void> {
    for (const { table, order } of BOARDS) {
      await runner.query(`
        DROP INDEX ${table}_${order.join('_')}_idx;
        ALTER TABLE ${table} ADD search_key text COLLATE "C", ALTER search_key SET STATISTICS 1000;
        UPDATE ${table} SET search_key = (SELECT search_key FROM shared_players WHERE id = player_id);
        ALTER TABLE ${table} ALTER search_key SET NOT NULL;
        CREATE INDEX ${table}_with_names ON ${table} (${order.join()}) INCLUDE (search_key)`);
      // That index answers alone only for pages that have not changed since the last vacuum.
      await runner.query(`ALTER TABLE ${table} SET (autovacuum_vacuum_scale_factor = 0.01)`);
      // A pending list speeds up a re-rating, but each search reads all of it. Some servers lack pg_trgm.
      await runner.query(`
        DO $$ BEGIN
          CREATE INDEX ${table}_by_trigram ON ${table} USING gin (search_key gin_trgm_ops)
            WITH (gin_pending_list_limit = 128);
        EXCEPTION WHEN undefined_object THEN
        END $$`);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const { table, order } of BOARDS) {
      await runner.query(`
        ALTER TABLE ${table} DROP search_key, RESET (autovacuum_vacuum_scale_factor);
        CREATE INDEX ON ${table} (${order.join()})`);
    }
  }
}
