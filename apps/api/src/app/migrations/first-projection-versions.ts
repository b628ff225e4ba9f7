import type { MigrationInterface, QueryRunner } from 'typeorm';

/** What 0.1.0 built is version 1. A projection without a row is new, and a start builds it. */
export class FirstProjectionVersions implements MigrationInterface {
  readonly name = 'FirstProjectionVersions1798502400010';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      INSERT INTO projection_versions VALUES ('merges', 1), ('games', 1), ('results', 1),
        ('best-plays', 1), ('ratings', 1), ('tournaments', 1), ('disputes', 1)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DELETE FROM projection_versions');
  }
}
