import type { RoundDraft } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import {
  checkSeating,
  clubmatesAt,
  clubsToPart,
  divisionOf,
  isDraftStale,
  reasonsAt,
  matchAmong,
  seatingOfDraft,
  tiedAtCut,
  type RoundAddress,
} from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { playoffRoundView } from '../playoff/playoff-views.js';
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

    const context = await this.stored.contextWithClubs(id, state);
    const { basis, race, ...draft } = own.draft;
    const seating = seatingOfDraft(draft);
    const { warnings } = checkSeating(divisionOf(state, at.division, context.results), seating);
    // A double round robin is made of rematches, and so is a match.
    const unplanned = (draft.system === 'double-round-robin' ? [] : warnings).filter(
      (each) => each.code !== 'rematch' || !matchAmong(draft.playoff, each.players.map(Number)),
    );
    const clubmates = clubmatesAt(seating.tables, clubsToPart(state, at.division, context));
    return {
      ...at,
      ...draft,
      playoff: playoffRoundView(draft.playoff),
      tiedAtCut: tiedAtCut(state, at.division, context.results),
      stale: isDraftStale(state, at.division, context),
      warnings: unplanned.map((warning) => ({
        code: warning.code,
        entrants: (warning.code === 'rematch' ? warning.players : [warning.player]).map(Number),
        rounds: warning.rounds,
      })),
      clubmates: clubmates.map(({ table, players }) => ({ table, entrants: players.map(Number) })),
      race: race ? { ...race, reasons: reasonsAt(draft.tables, race) } : null,
    };
  }
}
