import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  Database,
  Features,
  refuse,
  write,
  type Caller,
  type Refusal,
} from '../../platform/index.js';
import { hasAdminBesides } from '../accounts/last-admin.js';
import { officialsLogRows } from '../officials-log/officials-log.js';
import { idsOfPerson } from '../players/aliases.js';
import { findPlayer } from '../players/profiles.js';
import { erase } from './erase.js';

/** Erases a person's name, account, texts and photos. Events hold only ids, so records still verify. */
export class ErasePlayer extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(ErasePlayer)
export class ErasePlayerHandler implements ICommandHandler<ErasePlayer> {
  constructor(
    private readonly database: Database,
    private readonly features: Features,
  ) {}

  execute({ caller, playerId }: ErasePlayer): Promise<Refusal | null> {
    return this.database.once(caller.idempotency, async (manager) => {
      const ids = await idsOfPerson(manager, playerId);
      if (ids.includes(caller.playerId)) return refuse('own-account');
      if (!(await findPlayer(manager, playerId))) return refuse('not-found');
      if (!(await hasAdminBesides(manager, ids))) return refuse('last-admin');
      await erase(manager, this.features, ids);
      await write(manager, ...officialsLogRows(caller, 'erased-player', playerId));
      return null;
    });
  }
}
