import type { MigrationInterface, QueryRunner } from 'typeorm';

export class RatingLists implements MigrationInterface {
  readonly name = 'RatingLists1798675200200';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE rating_list_names (
        id uuid PRIMARY KEY,
        name text NOT NULL
      );
      CREATE TABLE rating_lists (
        id uuid PRIMARY KEY,
        as_of date NOT NULL,
        pool text,
        minimum_games integer NOT NULL,
        active_months integer,
        players integer NOT NULL,
        earlier_id uuid,
        log jsonb NOT NULL,
        published_at timestamptz NOT NULL
      );
      CREATE TABLE rating_list_entries (
        list_id uuid NOT NULL,
        line integer NOT NULL,
        player_id uuid NOT NULL,
        rank integer NOT NULL,
        rating float8 NOT NULL,
        games integer NOT NULL,
        earlier_rating float8,
        correction float8,
        PRIMARY KEY (list_id, line)
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE rating_list_entries, rating_lists, rating_list_names');
  }
}
