import type { Session } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomInt, randomUUID } from 'node:crypto';
import { Database, refuse, type Refusable, type RequestKey } from '../../platform/index.js';
import { AccountEntity } from '../accounts/account.entity.js';
import { openSession } from '../accounts/sessions.js';
import { nameColumns } from '../players/player-rows.js';
import { PlayerEntity } from '../players/player.entity.js';
import { areGuestsAllowed } from './admission.js';

/** Makes a player of a stranger, with one session and no way to log in. */
export class AdmitGuest extends Command<Refusable<Session>> {
  constructor(readonly key: RequestKey | null) {
    super();
  }
}

@CommandHandler(AdmitGuest)
export class AdmitGuestHandler implements ICommandHandler<AdmitGuest> {
  constructor(private readonly database: Database) {}

  execute({ key }: AdmitGuest): Promise<Refusable<Session>> {
    const playerId = randomUUID();
    const name = nameColumns(`Misafir ${String(randomInt(1000, 10_000))}`);
    return this.database.once(key, async (manager) => {
      if (!(await areGuestsAllowed(manager))) return refuse('guests-off');
      await manager.insert(PlayerEntity, { id: playerId, ...name, guest: true });
      await manager.insert(AccountEntity, {
        playerId,
        username: '',
        // No username that can be signed up for has a space.
        usernameKey: `guest ${playerId}`,
        passwordHash: '',
        roles: [],
      });
      return { token: await openSession(manager, playerId), playerId };
    });
  }
}
