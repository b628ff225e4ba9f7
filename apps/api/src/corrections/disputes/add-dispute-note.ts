import type { Dispute } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import type { NoteKind } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { GameWriter, storeNote, type Photo } from '../../games/index.js';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { DisputeViews } from './dispute-views.js';

/** An answer, a photo, or a request for an appeal. */
export class AddDisputeNote extends Command<Refusable<Dispute>> {
  constructor(
    readonly caller: Caller,
    readonly disputeId: string,
    readonly kind: NoteKind,
    readonly content: string | Photo,
  ) {
    super();
  }
}

@CommandHandler(AddDisputeNote)
export class AddDisputeNoteHandler implements ICommandHandler<AddDisputeNote> {
  constructor(
    private readonly writer: GameWriter,
    private readonly views: DisputeViews,
  ) {}

  async execute({ caller, disputeId, kind, content }: AddDisputeNote): Promise<Refusable<Dispute>> {
    const stored = await this.views.find(disputeId);
    if (!stored) return refuse('not-found');
    const { party, referee } = await this.views.partOf(caller, stored);
    if (!party && (!referee || kind === 'appeal')) return refuse('forbidden');
    const noted = await this.writer.change(caller, stored.gameId, (_, unit) => {
      const contentHash = storeNote(unit, stored.gameId, caller.playerId, content);
      return [{ type: 'note-dispute', note: { disputeId, kind, contentHash } }];
    });
    return isRefusal(noted) ? noted : this.views.one(caller, disputeId);
  }
}
