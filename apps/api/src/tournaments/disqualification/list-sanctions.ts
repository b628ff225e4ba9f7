import type { Sanctions } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { readNoteTexts } from '../../games/index.js';
import { Roster } from '../../people/index.js';
import { Database, type Caller, type Refusable } from '../../platform/index.js';
import { StoredTournaments } from '../stored-tournaments.js';
import { reasonHashesOf } from './stored-sanctions.js';

/** A reason may repeat an accusation that awaits its ruling, so it is not public. */
export class ListSanctions extends Query<Refusable<Sanctions>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(ListSanctions)
export class ListSanctionsHandler implements IQueryHandler<ListSanctions> {
  constructor(
    private readonly database: Database,
    private readonly stored: StoredTournaments,
    private readonly roster: Roster,
  ) {}

  async execute({ caller, id }: ListSanctions): Promise<Refusable<Sanctions>> {
    const state = await this.stored.stateFor(caller, id, 'work-at-tournament');
    if (isRefusal(state)) return state;
    const { sanctions = [] } = state;
    const reasons = await readNoteTexts(this.database.manager, reasonHashesOf(sanctions));
    return {
      items: sanctions.map(({ entrant, terms, reasonHash, by, time }) => ({
        ...{ entrant, terms, by, time },
        reason: reasons.get(reasonHash ?? '') ?? null,
      })),
      names: await this.roster.names(sanctions.map(({ by }) => by)),
    };
  }
}
