import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, refuse, write, type Caller, type Refusal } from '../../platform/index.js';
import { officialsLogRows } from '../officials-log/officials-log.js';
import { findPerson } from '../players/profiles.js';
import { DistinctPeopleEntity } from './distinct-people.entity.js';

/** Takes two players off the list of likely doubles. They can still be merged. */
export class KeepApart extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
    readonly otherId: string,
  ) {
    super();
  }
}

@CommandHandler(KeepApart)
export class KeepApartHandler implements ICommandHandler<KeepApart> {
  constructor(private readonly database: Database) {}

  execute({ caller, playerId, otherId }: KeepApart): Promise<Refusal | null> {
    return this.database.once(null, async (manager) => {
      const people = [await findPerson(manager, playerId), await findPerson(manager, otherId)];
      const [one, other] = people.flatMap((person) => person?.id ?? []).sort();
      if (!one || !other) return refuse('not-found');
      if (one === other) return refuse('duplicate-player');
      if (await manager.existsBy(DistinctPeopleEntity, { one, other })) return null;
      await manager.upsert(DistinctPeopleEntity, { one, other }, ['one', 'other']);
      await write(manager, ...officialsLogRows(caller, 'kept-players-apart', playerId));
      return null;
    });
  }
}
