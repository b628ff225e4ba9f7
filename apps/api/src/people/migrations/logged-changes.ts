import type { MigrationInterface, QueryRunner } from 'typeorm';

export class LoggedChanges implements MigrationInterface {
  readonly name = 'LoggedChanges1798675200300';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE officials_log ADD changes jsonb');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE officials_log DROP changes');
  }
}
