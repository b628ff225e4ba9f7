import type { MigrationInterface, QueryRunner } from 'typeorm';

export class ImportSteps implements MigrationInterface {
  readonly name = 'ImportSteps1798502400030';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE TABLE import_steps (number integer PRIMARY KEY)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE import_steps');
  }
}
