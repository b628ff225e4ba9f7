import { EventStore } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { scopeOf, type Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { logged } from '../officials-log/officials-log.js';
import { refuse, type Refusal } from '../../platform/refusal.js';
import { idsOfPerson } from './aliases.js';
import { openIdentities } from './merges.aggregate.js';
import { reratingFrom } from '../../ratings/stale-ratings.js';

export class UndoMerge extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(UndoMerge)
export class UndoMergeHandler implements ICommandHandler<UndoMerge> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
  ) {}

  execute({ caller, playerId }: UndoMerge): Promise<Refusal | null> {
    const { pool } = this.database;
    return this.store.execute(scopeOf(caller), async (unit) => {
      const { stream, merges } = await openIdentities(unit);
      if (!merges.has(playerId)) return refuse('not-merged');
      stream.append([{ type: 'MergeUndone', data: { playerId } }]);
      const rerating = await reratingFrom(pool, await idsOfPerson(pool, playerId));
      unit.write(logged(caller, 'undid-merge', playerId), ...rerating);
      return null;
    });
  }
}
