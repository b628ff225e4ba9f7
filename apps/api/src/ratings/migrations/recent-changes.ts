import type { MigrationInterface, QueryRunner } from 'typeorm';

function addRecentChange(table: string, before: string, isCounted: string): string {
  return `
    ALTER TABLE ${table} ADD recent_change float8;
    UPDATE ${table} career SET recent_change = rating - coalesce((
      SELECT ${before} FROM rating_changes WHERE player_id = career.player_id AND ${isCounted}
      ORDER BY played_on DESC, recording_number DESC
      OFFSET least(career.games, 10) - 1 LIMIT 1), rating);
    ALTER TABLE ${table} ALTER recent_change SET NOT NULL`;
}

export class RecentChanges implements MigrationInterface {
  readonly name = 'RecentChanges1798675201102';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(addRecentChange('ratings', 'before', 'true'));
    await runner.query(
      addRecentChange('pool_ratings', 'coalesce(pool_before, before)', 'pool = career.pool'),
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'ALTER TABLE ratings DROP recent_change; ALTER TABLE pool_ratings DROP recent_change',
    );
  }
}
