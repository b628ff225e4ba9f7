import type { MigrationInterface, QueryRunner } from 'typeorm';

export class PrizePlans implements MigrationInterface {
  readonly name = 'PrizePlans1798502400600';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      'CREATE TABLE prize_plans (tournament_id uuid PRIMARY KEY, plan jsonb NOT NULL)',
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE prize_plans');
  }
}
