import type { ResetLink } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  Database,
  Features,
  refuse,
  write,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { officialsLogRows } from '../officials-log/officials-log.js';
import { OPPONENTS } from '../ports.js';
import { findAccount } from './accounts.js';
import { createResetLink } from './passwords.js';

export class IssueResetLink extends Command<Refusable<ResetLink>> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(IssueResetLink)
export class IssueResetLinkHandler implements ICommandHandler<IssueResetLink> {
  constructor(
    private readonly database: Database,
    private readonly features: Features,
  ) {}

  execute({ caller, playerId }: IssueResetLink): Promise<Refusable<ResetLink>> {
    return this.database.once(caller.idempotency, async (manager) => {
      // With the link, an admin could log in as their own opponent and see the rack.
      if (
        await this.features
          .adapterOf(OPPONENTS)
          .areInLiveOnlineGame(manager, caller.playerId, playerId)
      )
        return refuse('forbidden', { detail: 'You are playing this person' });
      if (!(await findAccount(manager, { playerId }))) return refuse('not-found');
      await write(manager, ...officialsLogRows(caller, 'reset-password', playerId));
      return createResetLink(manager, playerId);
    });
  }
}
