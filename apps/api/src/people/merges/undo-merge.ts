import { EventStore } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { scopeOf, type Caller, type Refusal } from '../../platform/index.js';
import { Merger } from './merger.js';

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
    private readonly merger: Merger,
  ) {}

  execute({ caller, playerId }: UndoMerge): Promise<Refusal | null> {
    return this.store.execute(scopeOf(caller), (unit) => this.merger.undo(unit, caller, playerId));
  }
}
