import type { MigrationInterface, QueryRunner } from 'typeorm';

const SEATED = `ARRAY(
  SELECT (seat ->> 'playerId')::uuid
  FROM json_array_elements(view -> 'seats') WITH ORDINALITY AS seats (seat, place)
  ORDER BY place)`;

const sharedParties = (players: string): string => `
  CREATE OR REPLACE VIEW shared_parties AS
    SELECT id AS game_id, ${players} AS players,
      nullif((view -> 'origin')::jsonb, 'null') AS origin,
      view ->> 'lexicon' AS lexicon
    FROM games`;

// Version 2 of the projection `games` stores no seats in the view of an imported result.
export class ViewStubs implements MigrationInterface {
  readonly name = 'ViewStubs1798675201101';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      sharedParties(
        `coalesce(nullif(${SEATED}, '{}'), (SELECT players FROM results WHERE game_id = id))`,
      ),
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(sharedParties(SEATED));
  }
}
