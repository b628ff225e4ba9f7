import type { MigrationInterface, QueryRunner } from 'typeorm';

export class TournamentsByStatus implements MigrationInterface {
  readonly name = 'TournamentsByStatus1798675200610';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE INDEX tournaments_by_status ON tournaments (status, starts_on, id)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX tournaments_by_status');
  }
}
