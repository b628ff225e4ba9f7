import { EventStore } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  Database,
  Features,
  refuse,
  scopeOf,
  type Caller,
  type Refusal,
} from '../../platform/index.js';
import { officialsLogRow } from '../officials-log/officials-log.js';
import { idsOfPerson } from './aliases.js';
import { rowsAfterMerge } from './merge-rows.js';
import { openMerges } from './merges.aggregate.js';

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
    private readonly features: Features,
  ) {}

  execute({ caller, playerId }: UndoMerge): Promise<Refusal | null> {
    const { manager } = this.database;
    return this.store.execute(scopeOf(caller), async (unit) => {
      const { stream, merges } = await openMerges(unit);
      if (!merges.has(playerId)) return refuse('not-merged');
      stream.append([{ type: 'MergeUndone', data: { playerId } }]);
      unit.write(
        officialsLogRow(caller, 'undid-merge', playerId),
        ...(await rowsAfterMerge(this.features, manager, await idsOfPerson(manager, playerId))),
      );
      return null;
    });
  }
}
