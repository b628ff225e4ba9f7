import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Accusations implements MigrationInterface {
  readonly name = 'Accusations1798675200501';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE accusations (
        id uuid PRIMARY KEY,
        game_id uuid NOT NULL,
        opened_at timestamptz NOT NULL,
        filed jsonb NOT NULL
      );
      CREATE INDEX ON accusations (game_id);

      CREATE TABLE accusation_notes (
        content_hash text PRIMARY KEY,
        accusation_id uuid NOT NULL,
        note jsonb NOT NULL
      );
      CREATE INDEX ON accusation_notes (accusation_id);

      CREATE VIEW shared_disputes AS
        SELECT id, game_id, players, origin, lexicon, revealed, kind, awaits_ruling, opened_at,
          word_key, amends_lexicon, dispute, true AS is_in_record
        FROM disputes
        WHERE NOT EXISTS (SELECT FROM accusations WHERE accusations.id = disputes.id)
        UNION ALL
        SELECT id, accusations.game_id, game.players, game.origin, game.lexicon,
          coalesce(revealed, false), 'conduct', coalesce(awaits_ruling, true),
          accusations.opened_at, NULL, false,
          filed || jsonb_build_object(
            'stage', coalesce(dispute -> 'stage', filed -> 'stage'),
            'rulings', coalesce(dispute -> 'rulings', '[]'),
            'notes', coalesce(
              (SELECT jsonb_agg(note ORDER BY note ->> 'time', content_hash)
                FROM accusation_notes WHERE accusation_id = id),
              '[]'
            ) || coalesce(dispute -> 'notes', '[]')
          ),
          dispute IS NOT NULL
        FROM accusations
        JOIN shared_parties game USING (game_id)
        LEFT JOIN disputes USING (id)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP VIEW shared_disputes; DROP TABLE accusation_notes, accusations');
  }
}
