import { writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { playsIn } from '../../games/officials.js';
import { logged } from '../../people/officials-log/officials-log.js';
import { refuse, type Refusal } from '../../platform/refusal.js';
import { DisputeViews } from './dispute-views.js';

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
    const { reasonHash, notes, rulings } = stored.dispute;
    const hashes = [
      reasonHash,
      ...notes.map((note) => note.contentHash),
      ...rulings.map((ruling) => ruling.reasonHash),
    ];
    await this.database.transaction(async (client) => {
      await client.query('DELETE FROM notes WHERE hash = ANY($1)', [hashes]);
      await writeRows(client, [logged(caller, 'erased-dispute', disputeId)]);
    });
    return null;
  }
}
