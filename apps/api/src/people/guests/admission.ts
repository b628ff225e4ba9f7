import type { GuestAdmission } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import { Database, InstallationValue, write, type Caller } from '../../platform/index.js';
import { officialsLogRows } from '../officials-log/officials-log.js';

const GUESTS_ALLOWED = new InstallationValue<boolean>('guests-allowed');

export async function areGuestsAllowed(manager: EntityManager): Promise<boolean> {
  return (await GUESTS_ALLOWED.read(manager)) ?? true;
}

/** Switched off, nobody becomes a guest and no guest starts a game. Games in play go on. */
export class SetGuestAdmission extends Command<GuestAdmission> {
  constructor(
    readonly caller: Caller,
    readonly allowed: boolean,
  ) {
    super();
  }
}

@CommandHandler(SetGuestAdmission)
export class SetGuestAdmissionHandler implements ICommandHandler<SetGuestAdmission> {
  constructor(private readonly database: Database) {}

  execute({ caller, allowed }: SetGuestAdmission): Promise<GuestAdmission> {
    return this.database.transaction(async (manager) => {
      if (allowed !== (await areGuestsAllowed(manager))) {
        await GUESTS_ALLOWED.write(manager, allowed);
        const action = allowed ? 'allowed-guests' : 'stopped-guests';
        await write(manager, ...officialsLogRows(caller, action, ''));
      }
      return { allowed };
    });
  }
}
