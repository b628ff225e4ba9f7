import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OffersAndRematches implements MigrationInterface {
  readonly name = 'OffersAndRematches1798675200701';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE invitations ADD lexicon text, ADD bot_level text;
      CREATE INDEX invitations_by_player ON invitations USING gin (players);

      CREATE TABLE offers (
        id uuid PRIMARY KEY,
        host_id uuid NOT NULL UNIQUE,
        rated boolean NOT NULL,
        rules jsonb NOT NULL,
        min_rating integer,
        max_rating integer,
        posted_at timestamptz NOT NULL,
        seen_at timestamptz NOT NULL
      );

      CREATE TABLE rematches (
        game_id uuid PRIMARY KEY,
        players uuid[] NOT NULL,
        agreed uuid[] NOT NULL,
        declined_by uuid,
        rated boolean NOT NULL,
        asked_at timestamptz NOT NULL
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE offers, rematches;
      DROP INDEX invitations_by_player;
      ALTER TABLE invitations DROP lexicon, DROP bot_level`);
  }
}
