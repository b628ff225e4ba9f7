import type { ResetLink } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  Database,
  Features,
  nodeCryptography,
  randomHex,
  refuse,
  write,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { officialsLogRow } from '../officials-log/officials-log.js';
import { OPPONENTS } from '../ports.js';
import { AccountEntity } from './account.entity.js';
import { PasswordResetEntity } from './password-reset.entity.js';

const LINK_LIFETIME_MS = 24 * 60 * 60_000;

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

  async execute({ caller, playerId }: IssueResetLink): Promise<Refusable<ResetLink>> {
    // With the link, an admin could log in as their own opponent and see the rack.
    const isOpponent = await this.features
      .adapterOf(OPPONENTS)
      .areInLiveOnlineGame(this.database.manager, caller.playerId, playerId);
    if (isOpponent) return refuse('forbidden', { detail: 'You are playing this person' });
    const token = randomHex();
    const expiresAt = new Date(Date.now() + LINK_LIFETIME_MS);
    const reset = { playerId, tokenHash: nodeCryptography.sha256(token), expiresAt };
    return this.database.transaction(async (manager) => {
      if (!(await manager.existsBy(AccountEntity, { playerId }))) return refuse('not-found');
      await manager.upsert(PasswordResetEntity, reset, ['playerId']);
      await write(manager, officialsLogRow(caller, 'reset-password', playerId));
      return { path: `/reset?token=${token}`, expiresAt: expiresAt.toISOString() };
    });
  }
}
