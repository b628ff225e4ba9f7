import type { AddPlayer as NewPlayer, AddedPlayer } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import {
  Database,
  refuse,
  takeLock,
  write,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { peopleNamed } from '../names/names.js';
import { refusalOfNewName } from '../names/new-names.js';
import { officialsLogRows } from '../officials-log/officials-log.js';
import { nameColumns } from '../players/player-rows.js';
import { PlayerEntity } from '../players/player.entity.js';

/** Puts someone in the register before their first game. A namesake is made only on purpose. */
export class AddPlayer extends Command<Refusable<AddedPlayer>> {
  constructor(
    readonly caller: Caller,
    readonly player: NewPlayer,
  ) {
    super();
  }
}

@CommandHandler(AddPlayer)
export class AddPlayerHandler implements ICommandHandler<AddPlayer> {
  constructor(private readonly database: Database) {}

  execute({ caller, player }: AddPlayer): Promise<Refusable<AddedPlayer>> {
    const { displayName: name, namesake, ...details } = player;
    return this.database.once(caller.idempotency, async (manager) => {
      const refusal = refusalOfNewName(name, 'person', { field: 'displayName' });
      if (refusal) return refusal;
      await takeLock(manager, 'added-players');
      const candidates = (await peopleNamed(manager, [name])).get(name) ?? [];
      if (candidates.length > 0 && !namesake) return refuse('name-known', { name, candidates });
      const id = randomUUID();
      await manager.insert(PlayerEntity, {
        id,
        ...nameColumns(name),
        ...details,
        addedByHand: true,
      });
      await write(manager, ...officialsLogRows(caller, 'added-player', id));
      return { playerId: id };
    });
  }
}
