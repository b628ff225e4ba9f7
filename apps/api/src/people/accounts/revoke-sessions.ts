import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Like } from 'typeorm';
import { Database, refuse, type Caller, type Refusal } from '../../platform/index.js';
import { SessionEntity } from './session.entity.js';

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
    const { affected } = await this.database.manager.delete(SessionEntity, {
      playerId: caller.playerId,
      ...(only && { tokenHash: Like(`${only.replaceAll('-', '')}%`) }),
    });
    return only !== null && affected === 0 ? refuse('not-found') : null;
  }
}
