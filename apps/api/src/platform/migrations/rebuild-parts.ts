import type { MigrationInterface, QueryRunner } from 'typeorm';

export class RebuildParts implements MigrationInterface {
  readonly name = 'RebuildParts1798675200901';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      'CREATE TABLE rebuild_parts (number integer PRIMARY KEY, kind text NOT NULL, stream_ids uuid[] NOT NULL)',
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE rebuild_parts');
  }
}
