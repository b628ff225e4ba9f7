import type { Dispute } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import type { NoteKind } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { GAME, GameWriter, storeNote, type Photo } from '../../games/index.js';
import { refuse, scopeOf, type Caller, type Refusable } from '../../platform/index.js';
import { isInRecord, noteAccusation } from './accusations.js';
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
    private readonly store: EventStore,
    private readonly writer: GameWriter,
    private readonly views: DisputeViews,
  ) {}

  async execute({ caller, disputeId, kind, content }: AddDisputeNote): Promise<Refusable<Dispute>> {
    const stored = await this.views.find(disputeId);
    if (!stored) return refuse('not-found');
    const { party, referee } = await this.views.partOf(caller, stored);
    if (!party && (!referee || kind === 'appeal')) return refuse('forbidden');
    const noted = await this.store.execute(scopeOf(caller), async (unit) => {
      const game = await unit.open(GAME, stored.gameId);
      if (!game) return refuse('not-found');
      const contentHash = storeNote(unit, game.id, caller.playerId, content);
      const note = { disputeId, kind, contentHash };
      const refusal = isInRecord(game.state, disputeId)
        ? await this.writer.decide(game, [{ type: 'note-dispute', note }])
        : noteAccusation(unit, game, stored.dispute, note);
      return refusal ?? disputeId;
    });
    return isRefusal(noted) ? noted : this.views.one(caller, disputeId);
  }
}
