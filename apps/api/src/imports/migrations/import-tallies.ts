import type { MigrationInterface, QueryRunner } from 'typeorm';

export class ImportTallies implements MigrationInterface {
  readonly name = 'ImportTallies1798675200903';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE result_imports ADD added integer, ADD may_keep boolean NOT NULL DEFAULT true;
      UPDATE result_imports upload SET (added, may_keep) = (
        SELECT count(*), count(*) FILTER (WHERE NOT void OR void_reason = 'ruling') > 0
        FROM shared_results WHERE origin_id::text = upload.id::text)
      WHERE stage IN ('done', 'withdrawn')`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE result_imports DROP added, DROP may_keep');
  }
}
