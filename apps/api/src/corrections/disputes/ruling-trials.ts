import type { PreviewRuling } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import type { GameState } from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { GAME, GameWriter } from '../../games/index.js';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import type { KnownDispute } from './dispute.entity.js';
import { entryIntoRecord } from './accusations.js';
import { DisputeViews } from './dispute-views.js';
import { remediesBySeat } from './remedies.js';

export interface RulingTrial {
  readonly gameId: string;
  /** The turn that the dispute points at. */
  readonly turn: number | null;
  readonly before: GameState;
  readonly after: GameState;
}

/** A ruling that is decided by the real rules, and then not stored. */
@Injectable()
export class RulingTrials {
  constructor(
    private readonly store: EventStore,
    private readonly writer: GameWriter,
    private readonly views: DisputeViews,
  ) {}

  /** The dispute, for one who may rule on it. */
  async refereed(caller: Caller, disputeId: string): Promise<Refusable<KnownDispute>> {
    const stored = await this.views.find(disputeId);
    if (!stored) return refuse('not-found');
    return (await this.views.partOf(caller, stored)).referee ? stored : refuse('forbidden');
  }

  async run(
    caller: Caller,
    disputeId: string,
    request: PreviewRuling,
  ): Promise<Refusable<RulingTrial>> {
    const stored = await this.refereed(caller, disputeId);
    if (isRefusal(stored)) return stored;
    const { gameId, players, dispute } = stored;
    const remedies = remediesBySeat(request.remedies, players);
    if (isRefusal(remedies)) return remedies;
    const ruling = {
      disputeId,
      decision: request.decision,
      appeal: dispute.stage !== 'open',
      reasonHash: '',
    };

    return this.store.dryRun(caller.playerId, async (unit) => {
      const game = await unit.open(GAME, gameId);
      if (!game) return refuse('not-found');
      const before = game.state;
      const refusal = await this.writer.decide(game, [
        ...entryIntoRecord(before, dispute),
        { type: 'rule', ruling, remedies },
        { type: 'settle' },
      ]);
      return refusal ?? { gameId, turn: dispute.turn, before, after: game.state };
    });
  }
}
