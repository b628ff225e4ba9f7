import type { MigrationInterface, QueryRunner } from 'typeorm';

export class ProjectionVersions implements MigrationInterface {
  readonly name = 'ProjectionVersions1798502400000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE projection_versions (name text PRIMARY KEY, version integer NOT NULL);
      CREATE VIEW shared_streams AS SELECT id, kind, version FROM streams`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP VIEW shared_streams; DROP TABLE projection_versions');
  }
}
