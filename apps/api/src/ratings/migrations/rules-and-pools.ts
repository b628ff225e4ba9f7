import type { MigrationInterface, QueryRunner } from 'typeorm';

// Version 2 of the projection `ratings` works the pools out.
export class RulesAndPools implements MigrationInterface {
  readonly name = 'RulesAndPools1798675200101';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE rating_rules (stream_id uuid PRIMARY KEY, policies jsonb NOT NULL, pools jsonb NOT NULL);

      CREATE TABLE initial_ratings (
        version integer NOT NULL,
        position integer NOT NULL,
        stream_id uuid NOT NULL,
        player_id uuid NOT NULL,
        rating float8,
        reason_hash text NOT NULL,
        time timestamptz NOT NULL,
        PRIMARY KEY (version, position)
      );
      CREATE INDEX ON initial_ratings (player_id);

      CREATE TABLE pool_ratings (
        player_id uuid NOT NULL,
        rating float8 NOT NULL,
        games integer NOT NULL,
        wins float8 NOT NULL,
        last_played_on date NOT NULL,
        pool text NOT NULL,
        PRIMARY KEY (player_id, pool)
      );
      CREATE INDEX ON pool_ratings (pool, rating, player_id);

      CREATE TABLE titles (
        position integer PRIMARY KEY,
        name text NOT NULL,
        rating float8 NOT NULL,
        minimum_games integer NOT NULL,
        pool text
      );

      ALTER TABLE rating_changes ADD pool text NOT NULL DEFAULT 'board',
        ADD pool_before float8, ADD pool_after float8, ADD pool_wins float8, ADD pool_games integer;
      ALTER TABLE rating_changes ALTER pool DROP DEFAULT;
      ALTER TABLE stale_ratings ADD player_id uuid, ADD origin_id text`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE rating_rules, initial_ratings, pool_ratings, titles;
      ALTER TABLE rating_changes DROP pool, DROP pool_before, DROP pool_after, DROP pool_wins, DROP pool_games;
      ALTER TABLE stale_ratings DROP player_id, DROP origin_id`);
  }
}
