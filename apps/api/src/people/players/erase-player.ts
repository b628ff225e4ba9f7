import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Any } from 'typeorm';
import {
  Database,
  Features,
  refuse,
  write,
  type Caller,
  type Refusal,
} from '../../platform/index.js';
import { AccountEntity } from '../accounts/account.entity.js';
import { hasAdminBesides } from '../accounts/last-admin.js';
import { officialsLogRow } from '../officials-log/officials-log.js';
import { ON_ERASURE } from '../ports.js';
import { idsOfPerson } from './aliases.js';
import { ClaimEntity } from './claim.entity.js';
import { playerRow } from './player-rows.js';
import { PlayerEntity } from './player.entity.js';
import { findPlayer } from './profiles.js';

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
      await manager.update(PlayerEntity, { id: Any(ids) }, { erased: true });
      await manager.delete(ClaimEntity, { playerId: Any(ids) });
      await manager.delete(AccountEntity, { playerId: Any(ids) });
      for (const erase of this.features.adaptersOf(ON_ERASURE)) await erase(manager, ids);
      // A label that reads the same in Turkish and English, and keeps two erased people apart.
      const label = `Anonim ${ids[0].slice(0, 6)}`;
      await write(
        manager,
        ...ids.map((id) => playerRow(id, label)),
        officialsLogRow(caller, 'erased-player', playerId),
      );
      return null;
    });
  }
}
