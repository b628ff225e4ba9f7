import type { RoundDraft } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import {
  checkSeating,
  divisionOf,
  isDraftStale,
  seatingOfDraft,
  type RoundAddress,
} from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { StoredTournaments } from '../stored-tournaments.js';

export class GetDraft extends Query<Refusable<RoundDraft>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly at: RoundAddress,
  ) {
    super();
  }
}

@QueryHandler(GetDraft)
export class GetDraftHandler implements IQueryHandler<GetDraft> {
  constructor(private readonly stored: StoredTournaments) {}

  async execute({ caller, id, at }: GetDraft): Promise<Refusable<RoundDraft>> {
    const state = await this.stored.stateFor(caller, id, 'keep-desk');
    if (isRefusal(state)) return state;
    const own = state.divisions[at.division - 1];
    if (!own?.draft || at.round !== own.rounds.length + 1) return refuse('not-found');

    const context = await this.stored.context(state);
    const { basis, ...draft } = own.draft;
    const { warnings } = checkSeating(
      divisionOf(state, at.division, context.results),
      seatingOfDraft(draft),
    );
    // A double round robin is made of rematches.
    const unplanned = draft.system === 'double-round-robin' ? [] : warnings;
    return {
      ...at,
      ...draft,
      stale: isDraftStale(state, at.division, context),
      warnings: unplanned.map((warning) => ({
        code: warning.code,
        entrants: (warning.code === 'rematch' ? warning.players : [warning.player]).map(Number),
        rounds: warning.rounds,
      })),
    };
  }
}
