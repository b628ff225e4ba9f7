import type { MigrationInterface, QueryRunner } from 'typeorm';

const playersView = (columns: { removed: string; hasAccount: string; more: string }): string => `
  DROP VIEW IF EXISTS shared_players;
  CREATE VIEW shared_players AS
    SELECT id, number, CASE WHEN masked THEN masked_name ELSE display_name END AS display_name,
      display_name AS whole_name, masked_name, masked, search_key, sort_key, known_club AS club,
      known_city AS city, licence, erased, ${columns.removed} AS removed, merged_into,
      coalesce(merged_into, id) AS person_id, ${columns.hasAccount} AS has_account ${columns.more}
    FROM (
      SELECT own.*, coalesce(own.club, merged.club) AS known_club,
        coalesce(own.city, merged.city) AS known_city,
        regexp_replace(display_name, '(\\S)\\S*', '\\1.', 'g') || ' #' || number AS masked_name,
        (own.wants_mask OR merged.wants_mask
          OR extract(year FROM now()) - greatest(own.birth_year, merged.birth_year) <= 18
        ) IS TRUE AS masked
      FROM players own LEFT JOIN (
        SELECT merged_into AS person_id, min(club) AS club, min(city) AS city,
          max(birth_year) AS birth_year, bool_or(wants_mask) AS wants_mask
        FROM players WHERE merged_into IS NOT NULL GROUP BY merged_into
      ) merged ON merged.person_id = own.id
    ) players`;

const HAS_ACCOUNT = 'EXISTS (SELECT FROM accounts WHERE player_id = id)';

export class Guests implements MigrationInterface {
  readonly name = 'Guests1798675200700';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE players ADD guest boolean NOT NULL DEFAULT false');
    // Whatever leaves out the removed then leaves out guests, without having to know of them.
    await runner.query(
      playersView({
        removed: 'removed OR guest',
        hasAccount: `NOT guest AND ${HAS_ACCOUNT}`,
        more: ', guest',
      }),
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DELETE FROM accounts USING players WHERE id = player_id AND guest;
      UPDATE players SET removed = true WHERE guest;
      DROP VIEW shared_players;
      ALTER TABLE players DROP guest;
      ${playersView({ removed: 'removed', hasAccount: HAS_ACCOUNT, more: '' })}`);
  }
}
