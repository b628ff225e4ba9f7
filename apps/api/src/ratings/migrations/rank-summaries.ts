import type { MigrationInterface, QueryRunner } from 'typeorm';

export class RankSummaries implements MigrationInterface {
  readonly name = 'RankSummaries1798675200902';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE rating_bands (
        board text NOT NULL,
        lowest float8 NOT NULL,
        players integer NOT NULL,
        PRIMARY KEY (board, lowest)
      );
      INSERT INTO rating_bands
      SELECT board, floor(rating * 4) / 4, count(*)
      FROM (SELECT 'all' AS board, rating FROM ratings UNION ALL SELECT pool, rating FROM pool_ratings) rated
      GROUP BY 1, 2;

      CREATE TABLE leaders (
        last_day date NOT NULL,
        board text NOT NULL,
        period text NOT NULL,
        bar float8 NOT NULL,
        players uuid[] NOT NULL,
        PRIMARY KEY (last_day, board, period)
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE rating_bands, leaders');
  }
}
