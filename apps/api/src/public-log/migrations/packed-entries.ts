import type { MigrationInterface, QueryRunner } from 'typeorm';

export class PackedEntries implements MigrationInterface {
  readonly name = 'PackedEntries1798675201100';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE log_entries ALTER body DROP NOT NULL, ADD packed bytea;
      ALTER TABLE log_entries ALTER packed SET STORAGE EXTERNAL`);
  }

  /** It fails, and so loses nothing, once there is a packed run. */
  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE log_entries ALTER body SET NOT NULL, DROP packed');
  }
}
