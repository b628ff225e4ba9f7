import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OneDecisionAClaim implements MigrationInterface {
  readonly name = 'OneDecisionAClaim1798502400020';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE claim_decisions ADD claim_id uuid UNIQUE');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE claim_decisions DROP claim_id');
  }
}
