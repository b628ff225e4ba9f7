import { BOT_PLAYER_ID } from '@istaka/contracts';
import { expireIdempotencyKeys, type OutboxMessage } from '@istaka/event-store';
import { Injectable } from '@nestjs/common';
import { Sessions } from '../../people/accounts/sessions.js';
import { Database } from '../database/database.js';
import { DEADLINE_DELAY_MS, NEAR_DEADLINE_MS } from '../../games/games.projection.js';
import { UNFOLLOWED_TOURNAMENTS } from '../../tournaments/tournaments.projection.js';
import type { JobName } from './jobs.js';
import { Queues } from './queues.js';

const UNFINISHED = `FROM games WHERE status IN ('waiting', 'playing', 'ended')`;
const UNFINISHED_GAMES = `SELECT id AS "gameId" ${UNFINISHED}`;
const IMPORTS = 'SELECT id AS "importId" FROM result_imports WHERE stage =';

/** For each job, the query whose rows are the payloads of the work that is still undone, with any `run_at`. */
const UNDONE: Readonly<Record<JobName, string>> = {
  'settle-game': `${UNFINISHED_GAMES} AND status = 'ended'`,
  'enforce-deadline': `SELECT id AS "gameId", deadline + interval '${String(DEADLINE_DELAY_MS)} ms' AS run_at
    ${UNFINISHED} AND deadline < now() + interval '${String(NEAR_DEADLINE_MS)} ms' ORDER BY deadline`,
  'play-bot-turn': `${UNFINISHED_GAMES} AND '${BOT_PLAYER_ID}' = ANY(awaiting)`,
  'follow-tournament': UNFOLLOWED_TOURNAMENTS,
  'rate-games': 'SELECT WHERE EXISTS (SELECT FROM stale_ratings)',
  'amend-lexicons': 'SELECT WHERE EXISTS (SELECT FROM pending_amendments)',
  'check-import': `${IMPORTS} 'checking'`,
  'apply-import': `${IMPORTS} 'importing'`,
  'withdraw-import': `${IMPORTS} 'withdrawing'`,
  rebuild: `SELECT FROM installation WHERE name = 'rebuild' AND value ->> 'finishedAt' IS NULL`,
  // The first lexicon is as old as the installation, whose first hour needs no backup.
  'write-backup': `SELECT WHERE NOT EXISTS (SELECT FROM installation WHERE name = 'last-backup'
    AND (value ->> 'time')::timestamptz > now() - interval '1 day')
    AND (SELECT min(created_at) FROM lexicon_versions) < now() - interval '1 hour'`,
};

/** Queues again whatever the database shows to be undone, so that losing a queue loses nothing. */
@Injectable()
export class Sweeper {
  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
    private readonly sessions: Sessions,
  ) {}

  async sweep(): Promise<void> {
    const messages: OutboxMessage[] = [];
    for (const [job, sql] of Object.entries(UNDONE)) {
      const payloads = await this.database.rows<{ run_at?: Date }>(`${sql} LIMIT 1000`);
      messages.push(...payloads.map(({ run_at = null, ...payload }) => ({ job, payload, run_at })));
    }
    await this.queues.add(messages, true);
  }

  async tidy(): Promise<void> {
    await expireIdempotencyKeys(this.database.pool);
    await this.sessions.expire();
    await this.database.rows(
      `DELETE FROM result_imports WHERE stage IN ('previewed', 'refused') AND created_at < now() - interval '1 day'`,
    );
    await this.database.rows(
      `DELETE FROM invitations WHERE expires_at < now() - interval '30 days'`,
    );
  }
}
