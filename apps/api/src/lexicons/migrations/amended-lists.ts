import type { MigrationInterface, QueryRunner } from 'typeorm';

export class AmendedLists implements MigrationInterface {
  readonly name = 'AmendedLists1798502400200';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE amended_lists (
        dispute_id uuid PRIMARY KEY,
        ruling_version integer NOT NULL,
        list_id text NOT NULL
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE amended_lists');
  }
}
