import type { OfficialAction, PoolChoice } from '@istaka/contracts';
import { EventStore, type Unit } from '@istaka/event-store';
import type { InitialRating } from '@istaka/rating';
import { Injectable } from '@nestjs/common';
import { storeNote } from '../../games/index.js';
import { changesOf, officialsLogRows } from '../../people/index.js';
import { refuse, scopeOf, type Caller, type Refusal } from '../../platform/index.js';
import { RulesInForce } from './rules-in-force.js';

/** What officials change of the rules, from whichever module they come. */
@Injectable()
export class RatingRulesWriter {
  constructor(
    private readonly store: EventStore,
    private readonly rules: RulesInForce,
  ) {}

  /** The ids are today's. To be called before reading what they have, so that rivals take turns. */
  async giverIn(
    unit: Unit,
    caller: Caller,
  ): Promise<(ratings: readonly InitialRating[], reason: string) => Refusal | null> {
    const stream = await this.rules.open(unit);
    return (ratings, reason) => {
      if (ratings.some(({ playerId }) => playerId === caller.playerId))
        return refuse('forbidden', {
          reason: 'own-rating',
          detail: 'Another official must set your initial rating',
        });
      const reasonHash = storeNote(unit, stream.id, caller.playerId, reason);
      stream.append([{ type: 'InitialRatingsGiven', data: { ratings, reasonHash } }]);
      return null;
    };
  }

  choosePool(
    caller: Caller,
    action: OfficialAction,
    originId: string,
    { pool }: PoolChoice,
  ): Promise<Refusal | null> {
    return this.store.execute(scopeOf(caller), async (unit) => {
      const stream = await this.rules.open(unit);
      const changes = changesOf({ pool: stream.state.pools.get(originId) }, { pool });
      if (changes.length === 0) return null;
      stream.append([{ type: 'PoolChosen', data: { originId, pool } }]);
      unit.write(...officialsLogRows(caller, action, originId, changes));
      return null;
    });
  }
}
