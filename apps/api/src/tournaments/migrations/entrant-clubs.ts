import type { MigrationInterface, QueryRunner } from 'typeorm';

export class EntrantClubs implements MigrationInterface {
  readonly name = 'EntrantClubs1798502400110';

  async up(runner: QueryRunner): Promise<void> {
    // Stored entrants were shown with their player's club, so that is the one that they keep.
    await runner.query(`
      ALTER TABLE tournament_labels ADD unlisted boolean NOT NULL DEFAULT false;
      CREATE TABLE entrant_clubs (
        tournament_id uuid NOT NULL,
        player_id uuid NOT NULL,
        club text,
        PRIMARY KEY (tournament_id, player_id)
      );
      INSERT INTO entrant_clubs
        SELECT tournaments.id, entered.id, coalesce(entered.club, person.club)
        FROM tournaments JOIN shared_players entered ON entered.id = ANY(players)
        JOIN shared_players person ON person.id = entered.person_id`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE entrant_clubs; ALTER TABLE tournament_labels DROP unlisted');
  }
}
