import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Any, type EntityManager } from 'typeorm';
import { eraseNotes, playsIn } from '../../games/index.js';
import { officialsLogRows } from '../../people/index.js';
import {
  Database,
  Features,
  Port,
  refuse,
  write,
  type Caller,
  type Refusal,
} from '../../platform/index.js';
import { DisputeViews, noteHashesOf } from './dispute-views.js';
import { KnownDispute } from './dispute.entity.js';

/** Runs in the transaction that erases a dispute's texts. */
export const ON_ERASED_TEXTS = new Port<(manager: EntityManager) => Promise<unknown>>(
  "what erasing a dispute's texts calls for",
);

export async function eraseTextsOf(
  manager: EntityManager,
  disputeIds: readonly string[],
): Promise<void> {
  const stored = await manager.findBy(KnownDispute, { id: Any(disputeIds) });
  await eraseNotes(
    manager,
    stored.flatMap(({ dispute }) => noteHashesOf(dispute)),
  );
}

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
    private readonly features: Features,
    private readonly views: DisputeViews,
  ) {}

  async execute({ caller, disputeId }: EraseDisputeTexts): Promise<Refusal | null> {
    const stored = await this.views.find(disputeId);
    if (!stored) return refuse('not-found');
    if (playsIn(caller, stored)) return refuse('forbidden');
    return this.database.once(caller.idempotency, async (manager) => {
      await eraseTextsOf(manager, [disputeId]);
      for (const tell of this.features.adaptersOf(ON_ERASED_TEXTS)) await tell(manager);
      await write(manager, ...officialsLogRows(caller, 'erased-dispute', disputeId));
      return null;
    });
  }
}
