import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Sanctions implements MigrationInterface {
  readonly name = 'Sanctions1798675200502';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE sanctions (
        tournament_id uuid NOT NULL,
        position integer NOT NULL,
        player_id uuid,
        disqualifies boolean NOT NULL,
        reason_hash text,
        time timestamptz NOT NULL,
        PRIMARY KEY (tournament_id, position)
      );
      CREATE INDEX ON sanctions (player_id)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE sanctions');
  }
}
