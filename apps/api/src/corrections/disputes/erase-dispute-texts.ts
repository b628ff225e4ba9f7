import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { eraseNotes, playsIn } from '../../games/index.js';
import { officialsLogRow } from '../../people/index.js';
import { Database, refuse, write, type Caller, type Refusal } from '../../platform/index.js';
import { DisputeViews, noteHashesOf } from './dispute-views.js';

/** For what others wrote about a person. The decision and its remedies stay. */
export class EraseDisputeTexts extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly disputeId: string,
  ) {
    super();
  }
}

@CommandHandler(EraseDisputeTexts)
export class EraseDisputeTextsHandler implements ICommandHandler<EraseDisputeTexts> {
  constructor(
    private readonly database: Database,
    private readonly views: DisputeViews,
  ) {}

  async execute({ caller, disputeId }: EraseDisputeTexts): Promise<Refusal | null> {
    const stored = await this.views.find(disputeId);
    if (!stored) return refuse('not-found');
    if (playsIn(caller, stored)) return refuse('forbidden');
    return this.database.once(caller.idempotency, async (manager) => {
      await eraseNotes(manager, noteHashesOf(stored.dispute));
      await write(manager, officialsLogRow(caller, 'erased-dispute', disputeId));
      return null;
    });
  }
}
