import type { MigrationInterface, QueryRunner } from 'typeorm';

export class SharedParties implements MigrationInterface {
  readonly name = 'SharedParties1798675200500';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE VIEW shared_parties AS
        SELECT id AS game_id,
          ARRAY(
            SELECT (seat ->> 'playerId')::uuid
            FROM json_array_elements(view -> 'seats') WITH ORDINALITY AS seats (seat, place)
            ORDER BY place
          ) AS players,
          nullif((view -> 'origin')::jsonb, 'null') AS origin,
          view ->> 'lexicon' AS lexicon
        FROM games`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP VIEW shared_parties');
  }
}
