import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Seasons implements MigrationInterface {
  readonly name = 'Seasons1798502400610';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE seasons (
        id uuid PRIMARY KEY,
        director uuid NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now(),
        settings jsonb NOT NULL
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE seasons');
  }
}
