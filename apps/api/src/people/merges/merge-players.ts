import type { MergePlayer } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { isStale, refuse, scopeOf, type Caller, type Refusal } from '../../platform/index.js';
import { Merger } from './merger.js';

export class MergePlayers extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
    readonly request: MergePlayer,
  ) {
    super();
  }
}

@CommandHandler(MergePlayers)
export class MergePlayersHandler implements ICommandHandler<MergePlayers> {
  constructor(
    private readonly store: EventStore,
    private readonly merger: Merger,
  ) {}

  execute({ caller, playerId, request }: MergePlayers): Promise<Refusal | null> {
    return this.store.execute(scopeOf(caller), async (unit) => {
      const preview = await this.merger.merge(unit, caller, playerId, request.into);
      if (isRefusal(preview)) return preview;
      return isStale(request.expectedVersion, preview.version)
        ? refuse('version-conflict', { preview })
        : null;
    });
  }
}
