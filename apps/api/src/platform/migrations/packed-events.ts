import { PACKED_EVENTS_SCHEMA } from '@istaka/event-store';
import type { MigrationInterface, QueryRunner } from 'typeorm';

export class PackedEvents implements MigrationInterface {
  readonly name = 'PackedEvents1798675201000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(PACKED_EVENTS_SCHEMA);
  }

  /** It fails, and so loses nothing, once there is a packed row. */
  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE events
        ALTER body SET NOT NULL, ALTER hash SET NOT NULL, DROP last_version, DROP packed`);
  }
}
