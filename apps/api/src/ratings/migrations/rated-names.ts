import type { MigrationInterface, QueryRunner } from 'typeorm';

const CAREER = 'games, wins, last_played_on, recent_change';

// Each search reads the pending list, so it is short. Without one, a re-rating takes seconds longer.
// An index answers alone only for pages that are vacuumed, and each rated game dirties some.
function addSearchKey(table: string, order: string): string {
  return `
    ALTER TABLE ${table} ADD search_key text COLLATE "C", ALTER search_key SET STATISTICS 1000,
      SET (autovacuum_vacuum_scale_factor = 0.01);
    UPDATE ${table} SET search_key = (SELECT search_key FROM shared_players WHERE id = player_id);
    ALTER TABLE ${table} ALTER search_key SET NOT NULL;
    CREATE INDEX ${table}_with_names ON ${table} (${order}) INCLUDE (search_key, ${CAREER});
    DO $$ BEGIN
      CREATE INDEX ${table}_by_trigram ON ${table} USING gin (search_key gin_trgm_ops)
        WITH (gin_pending_list_limit = 128);
    EXCEPTION WHEN undefined_object THEN
    END $$`;
}

export class RatedNames implements MigrationInterface {
  readonly name = 'RatedNames1798675201103';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(addSearchKey('ratings', 'rating, player_id'));
    await runner.query(addSearchKey('pool_ratings', 'pool, rating, player_id'));
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const table of ['ratings', 'pool_ratings'])
      await runner.query(
        `ALTER TABLE ${table} DROP search_key, RESET (autovacuum_vacuum_scale_factor)`,
      );
  }
}
