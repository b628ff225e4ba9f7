import type { SystemState } from '@istaka/contracts';
import type { Database } from '../database/database.js';

export async function outboxState(database: Database): Promise<SystemState['outbox']> {
  const outbox = await database.row<{ waiting: number; oldest: Date | null }>(
    'SELECT count(*)::integer AS waiting, min(created_at) AS oldest FROM outbox',
  );
  return { waiting: outbox?.waiting ?? 0, oldest: outbox?.oldest?.toISOString() ?? null };
}
