import type { MigrationInterface, QueryRunner } from 'typeorm';

export class AnalysisTables implements MigrationInterface {
  readonly name = 'AnalysisTables1798675200400';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE analyses (
        key text PRIMARY KEY,
        kind text NOT NULL,
        subject uuid NOT NULL,
        state text NOT NULL,
        asked_by uuid,
        for_referee boolean NOT NULL,
        in_line_since timestamptz NOT NULL,
        question jsonb,
        answer bytea
      );
      CREATE INDEX ON analyses (subject);
      CREATE INDEX ON analyses (in_line_since) WHERE state = 'waiting';

      CREATE TABLE game_figures (
        game_id uuid PRIMARY KEY,
        version integer NOT NULL,
        figures jsonb NOT NULL
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE analyses, game_figures');
  }
}
