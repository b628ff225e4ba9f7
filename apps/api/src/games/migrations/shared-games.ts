import type { MigrationInterface, QueryRunner } from 'typeorm';

// PostgreSQL works out only the columns that a query reads, and drops a join that none needs.
export class SharedGames implements MigrationInterface {
  readonly name = 'SharedGames1798502400003';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE VIEW shared_games AS
        SELECT id, status,
          CASE status WHEN 'void' THEN view ->> 'voidReason' END AS void_reason
        FROM games;

      CREATE VIEW shared_seats AS SELECT game_id, player_id FROM game_seats;

      CREATE VIEW shared_results AS
        SELECT game_id, played_on, recording_number, results.rated, void, players, scores, places,
          high_score, origin_id,
          view -> 'origin' ->> 'kind' AS origin_kind,
          (view -> 'origin' ->> 'round')::integer AS round,
          CASE WHEN void THEN view ->> 'voidReason' END AS void_reason
        FROM results LEFT JOIN games ON id = game_id`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP VIEW shared_games, shared_seats, shared_results');
  }
}
