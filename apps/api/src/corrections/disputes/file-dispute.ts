import type { Dispute, OpenDispute } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { GAME, GameWriter, Officials, playsIn, storeNote } from '../../games/index.js';
import { Database, refuse, scopeOf, type Caller, type Refusable } from '../../platform/index.js';
import { fileAccusation } from './accusations.js';
import { DisputeViews } from './dispute-views.js';

export class FileDispute extends Command<Refusable<Dispute>> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
    readonly request: OpenDispute,
  ) {
    super();
  }
}

@CommandHandler(FileDispute)
export class FileDisputeHandler implements ICommandHandler<FileDispute> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly writer: GameWriter,
    private readonly officials: Officials,
    private readonly views: DisputeViews,
  ) {}

  async execute({ caller, gameId, request }: FileDispute): Promise<Refusable<Dispute>> {
    const { kind, word = null, turn = null, reason } = request;
    // The stored answer is only the id, since names and texts must stay erasable.
    const filed = await this.store.execute(scopeOf(caller), async (unit) => {
      const game = await unit.open(GAME, gameId);
      if (!game) return refuse('not-found');
      const { setup } = game.state;
      if (!playsIn(caller, setup) && !(await this.officials.mayOfficiate(caller, setup)))
        return refuse('forbidden');
      const disputeId = randomUUID();
      const reasonHash = storeNote(unit, gameId, caller.playerId, reason);
      const filing = { disputeId, kind, word, turn, reasonHash };
      const refusal =
        kind === 'conduct'
          ? await fileAccusation(this.database.manager, unit, game, filing)
          : await this.writer.decide(game, [{ type: 'open-dispute', filing }]);
      return refusal ?? disputeId;
    });
    return isRefusal(filed) ? filed : this.views.one(caller, filed);
  }
}
