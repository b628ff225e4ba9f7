import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, Features, write, type Caller, type Refusal } from '../../platform/index.js';
import { FormerNameEntity } from '../names/former-name.entity.js';
import { refusalOfNewName } from '../names/new-names.js';
import { changesOf } from '../officials-log/logged-changes.js';
import { officialsLogRows } from '../officials-log/officials-log.js';
import { storeName } from './former-names.js';
import { personToChange } from './person-to-change.js';

/** The old name still finds the player. Events hold only ids, so records still verify. */
export class RenamePlayer extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RenamePlayer)
export class RenamePlayerHandler implements ICommandHandler<RenamePlayer> {
  constructor(
    private readonly database: Database,
    private readonly features: Features,
  ) {}

  execute({ caller, playerId, name }: RenamePlayer): Promise<Refusal | null> {
    return this.database.once(null, async (manager) => {
      const found = await personToChange(manager, playerId);
      if (isRefusal(found)) return found;
      const { id, displayName, nameKey } = found.person;
      if (name === displayName) return null;
      const refusal = refusalOfNewName(name, 'person', { field: 'displayName' });
      if (refusal) return refusal;
      await manager.delete(FormerNameEntity, { playerId: id, name });
      await manager.insert(FormerNameEntity, { playerId: id, name: displayName, nameKey });
      await storeName(manager, this.features, id, name);
      const changes = changesOf({ displayName }, { displayName: name });
      await write(manager, ...officialsLogRows(caller, 'renamed-player', id, changes));
      return null;
    });
  }
}
