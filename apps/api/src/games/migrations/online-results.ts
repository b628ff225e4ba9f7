import type { MigrationInterface, QueryRunner } from 'typeorm';
import { sharedResults } from './game-identity.js';

export class OnlineResults implements MigrationInterface {
  readonly name = 'OnlineResults1798675200100';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE results ADD online boolean NOT NULL DEFAULT false;
      ALTER TABLE results ALTER online DROP DEFAULT;
      UPDATE results SET online = true FROM games WHERE id = game_id AND kind = 'online';
      ${sharedResults('copy_of', 'online')}`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`${sharedResults('copy_of')}; ALTER TABLE results DROP online`);
  }
}
