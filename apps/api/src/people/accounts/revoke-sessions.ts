import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database } from '../../platform/database/database.js';
import { refuse, type Refusal } from '../../platform/refusal.js';
import type { Caller } from '../../platform/http/caller.js';
import { SESSION_ID } from './list-sessions.js';

/** Ends one of the caller's sessions, or all of them. */
export class RevokeSessions extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly only: string | null = null,
  ) {
    super();
  }
}

@CommandHandler(RevokeSessions)
export class RevokeSessionsHandler implements ICommandHandler<RevokeSessions> {
  constructor(private readonly database: Database) {}

  async execute({ caller, only }: RevokeSessions): Promise<Refusal | null> {
    const ended = await this.database.rows(
      `DELETE FROM sessions WHERE player_id = $1 AND ($2::uuid IS NULL OR ${SESSION_ID} = $2) RETURNING 1`,
      [caller.playerId, only],
    );
    return only !== null && ended.length === 0 ? refuse('not-found') : null;
  }
}
