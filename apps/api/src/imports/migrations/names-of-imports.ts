import type { MigrationInterface, QueryRunner } from 'typeorm';

export class NamesOfImports implements MigrationInterface {
  readonly name = 'NamesOfImports1798502400120';

  async up(runner: QueryRunner): Promise<void> {
    // A preview from before is checked again, so that it asks what a new one would.
    await runner.query(`
      ALTER TABLE result_imports
        ADD masked boolean NOT NULL DEFAULT false, ADD name_keys text[], ADD choices jsonb;
      UPDATE result_imports SET stage = 'checking', review = NULL WHERE stage = 'previewed'`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE result_imports DROP masked, DROP name_keys, DROP choices');
  }
}
