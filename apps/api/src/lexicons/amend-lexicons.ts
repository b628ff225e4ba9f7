import type { RowChange } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import {
  BACKGROUND_QUEUE,
  Database,
  Features,
  JobDefinition,
  insertsInto,
  takeLock,
  type JobHandler,
} from '../platform/index.js';
import { applyAmendments } from './amendments.js';
import { PendingAmendmentEntity } from './lexicon.entity.js';
import { assignRuling } from './word-rulings.js';

const AMEND_LEXICONS = new JobDefinition('amend-lexicons', BACKGROUND_QUEUE);
const PENDING_AMENDMENTS = insertsInto(PendingAmendmentEntity, ['disputeId', 'lexicon']);

/** The rows that have a dispute's rulings applied to the list in use. `lexicon` is its game's. */
export function requestAmendment(disputeId: string, lexicon: string): RowChange[] {
  return [PENDING_AMENDMENTS.row({ disputeId, lexicon }), AMEND_LEXICONS.request({})];
}

/** Makes a new lexicon version for each ruling that adds or removes a word. */
export class AmendLexicons extends Command<void> {}

export const AMEND_LEXICONS_HANDLER: JobHandler = {
  job: AMEND_LEXICONS,
  command: () => new AmendLexicons(),
  findUndone: async (manager) => ((await manager.exists(PendingAmendmentEntity)) ? [{}] : []),
};

@CommandHandler(AmendLexicons)
export class AmendLexiconsHandler implements ICommandHandler<AmendLexicons> {
  constructor(
    private readonly database: Database,
    private readonly features: Features,
  ) {}

  async execute(): Promise<void> {
    let amended = true;
    while (amended) amended = await this.database.transaction((manager) => this.amendOne(manager));
  }

  private async amendOne(manager: EntityManager): Promise<boolean> {
    await takeLock(manager, 'lexicons');
    const [pending] = await manager.find(PendingAmendmentEntity, { order: { id: 'ASC' }, take: 1 });
    if (!pending) return false;
    const { disputeId } = pending;
    await manager.delete(PendingAmendmentEntity, { disputeId });
    for (const listId of await assignRuling(manager, this.features, pending)) {
      await applyAmendments(manager, this.features, listId, disputeId);
    }
    return true;
  }
}
