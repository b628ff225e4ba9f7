import type { MigrationInterface, QueryRunner } from 'typeorm';

export class PublicLogTables implements MigrationInterface {
  readonly name = 'PublicLogTables1798675200000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE log_head (
        origin text PRIMARY KEY,
        first_position bigint NOT NULL,
        size bigint NOT NULL,
        checkpoint text NOT NULL,
        signed_at timestamptz NOT NULL DEFAULT now(),
        keys integer NOT NULL,
        closed boolean NOT NULL
      );
      CREATE TABLE log_entries (
        position bigint PRIMARY KEY,
        subject uuid,
        body text NOT NULL,
        hash bytea NOT NULL
      );
      CREATE INDEX ON log_entries (subject);
      CREATE TABLE log_subtrees (
        level integer,
        index bigint,
        hash bytea NOT NULL,
        PRIMARY KEY (level, index)
      );
      CREATE TABLE log_pending (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        subject uuid,
        body text NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE TABLE log_backlog (
        position bigint PRIMARY KEY,
        source text NOT NULL,
        id text NOT NULL,
        version integer NOT NULL
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE log_head, log_entries, log_subtrees, log_pending, log_backlog');
  }
}
