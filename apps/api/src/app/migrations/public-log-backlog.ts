import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Notes all that was stored before the public log, in the order in which it will be entered. */
export class PublicLogBacklog implements MigrationInterface {
  readonly name = 'PublicLogBacklog1798675200010';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      INSERT INTO log_backlog
        SELECT row_number() OVER (ORDER BY kind COLLATE "C", id), kind, id, version FROM streams;
      INSERT INTO log_backlog
        SELECT (SELECT count(*) FROM streams) + row_number() OVER (ORDER BY id), 'official', id, 0
        FROM officials_log`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DELETE FROM log_backlog');
  }
}
