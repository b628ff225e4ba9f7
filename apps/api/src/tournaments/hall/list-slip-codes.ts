import type { SlipCodes } from '@istaka/contracts';
import { gameAt, missingTables, roundAt, type RoundAddress } from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { isStaff } from '../../people/index.js';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { staffOf } from '../staff.js';
import { TournamentSnapshots } from '../tournament-snapshots.js';
import { SlipCodeKeeper } from './slip-codes.js';

export class ListSlipCodes extends Query<Refusable<SlipCodes>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly at: RoundAddress,
  ) {
    super();
  }
}

@QueryHandler(ListSlipCodes)
export class ListSlipCodesHandler implements IQueryHandler<ListSlipCodes> {
  constructor(
    private readonly snapshots: TournamentSnapshots,
    private readonly keeper: SlipCodeKeeper,
  ) {}

  async execute({ caller, id, at }: ListSlipCodes): Promise<Refusable<SlipCodes>> {
    const snapshot = await this.snapshots.find(id);
    if (!snapshot) return refuse('not-found');
    const { state, results } = snapshot;
    if (!isStaff(caller, 'keep-desk', staffOf(state))) return refuse('forbidden');
    if (!roundAt(state, at)) return refuse('not-found');
    if (state.rules.mode === 'online') return refuse('online-round');
    const codeOf = await this.keeper.maker();
    const codes = missingTables(state, at, results)
      .flatMap((table) => gameAt(state, { ...at, table }) ?? [])
      .flatMap((game) =>
        game.entrants.map((entrant) => {
          return { table: game.table, entrant, code: codeOf({ game, entrant }) };
        }),
      );
    return { codes };
  }
}
