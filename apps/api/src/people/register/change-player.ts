import type { ChangeDetails, Mask } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { nameKey } from '@istaka/lexicon';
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
import { FormerNameEntity } from '../names/former-name.entity.js';
import { ImportedNameEntity } from '../names/imported-name.entity.js';
import { changesOf } from '../officials-log/logged-changes.js';
import { officialsLogRows } from '../officials-log/officials-log.js';
import { PlayerEntity } from '../players/player.entity.js';
import { SharedPlayer } from '../players/shared-player.view.js';
import { isStaff } from '../staff/duties.js';
import { birthYearsOf } from './birth-years.js';
import { storeName } from './former-names.js';
import { personToChange } from './person-to-change.js';

/** By an official, or by the person as far as their route allows. */
export class ChangePlayer extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
    readonly change: ChangeDetails & Partial<Mask>,
  ) {
    super();
  }
}

@CommandHandler(ChangePlayer)
export class ChangePlayerHandler implements ICommandHandler<ChangePlayer> {
  constructor(
    private readonly database: Database,
    private readonly features: Features,
  ) {}

  async execute({ caller, playerId, change }: ChangePlayer): Promise<Refusal | null> {
    const isOfficial = isStaff(caller, 'officiate');
    if (!isOfficial && caller.playerId !== playerId) return refuse('forbidden');
    return this.database.once(null, async (manager) => {
      const found = await personToChange(manager, playerId);
      if (isRefusal(found)) return found;
      const { person, ids } = found;
      const { forgetNames = [], ...details } = change;
      const { club, city } = await manager.findOneByOrFail(SharedPlayer, { id: person.id });
      const birthYear = (await birthYearsOf(manager, [person.id])).get(person.id);
      const changes = changesOf({ club, city, birthYear, wantsMask: person.wantsMask }, details);
      for (const [field, value] of Object.entries(details)) {
        // What a person lacks is read from those merged into them, so it is emptied there too.
        await manager.update(
          PlayerEntity,
          { id: value ? person.id : Any(ids) },
          { [field]: value },
        );
      }
      await manager.delete(FormerNameEntity, { playerId: person.id, name: Any(forgetNames) });
      await manager.delete(ImportedNameEntity, {
        playerId: Any(ids),
        nameKey: Any(forgetNames.map(nameKey).filter((key) => key !== person.nameKey)),
      });
      if (forgetNames.length > 0)
        await storeName(manager, this.features, person.id, person.displayName);
      if (isOfficial)
        await write(manager, ...officialsLogRows(caller, 'changed-player', person.id, changes));
      return null;
    });
  }
}
