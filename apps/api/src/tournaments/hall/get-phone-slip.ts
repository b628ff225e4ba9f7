import type { PhoneSlip } from '@istaka/contracts';
import {
  disagree,
  firstTableOf,
  sentFor,
  type GameResults,
  type TournamentState,
} from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { distinctNames } from '../../people/index.js';
import { refuse, type Refusable } from '../../platform/index.js';
import { TournamentSnapshots, memoized } from '../tournament-snapshots.js';
import { SlipCodeKeeper } from './slip-codes.js';

export function statusOfSlip(
  state: TournamentState,
  results: GameResults,
  gameId: string,
): PhoneSlip['status'] {
  const kind = results.get(gameId)?.kind;
  if (kind === 'played' || kind === 'void') return kind;
  return disagree(sentFor(state, gameId)) ? 'disagreed' : 'awaited';
}

export class GetPhoneSlip extends Query<Refusable<PhoneSlip>> {
  constructor(
    readonly id: string,
    readonly code: string,
  ) {
    super();
  }
}

@QueryHandler(GetPhoneSlip)
export class GetPhoneSlipHandler implements IQueryHandler<GetPhoneSlip> {
  constructor(
    private readonly snapshots: TournamentSnapshots,
    private readonly keeper: SlipCodeKeeper,
  ) {}

  async execute({ id, code }: GetPhoneSlip): Promise<Refusable<PhoneSlip>> {
    const snapshot = await this.snapshots.find(id);
    if (!snapshot) return refuse('not-found');
    const { state, results, divisions, entered } = snapshot;
    const seat = await this.keeper.seatOf(state, code);
    if (!seat) return refuse('slip-code-closed');

    const { gameId, entrants, ...at } = seat.game;
    const names = memoized(snapshot, ['public names'], () => distinctNames(entered, 'public'));
    const [sent, result] = [sentFor(state, gameId), results.get(gameId)];
    return {
      ...at,
      tournamentName: snapshot.name,
      divisionName: divisions.length > 1 ? (divisions[at.division - 1] ?? null) : null,
      hallTable: firstTableOf(state, at.division) + at.table - 1,
      entrant: seat.entrant,
      status: statusOfSlip(state, results, gameId),
      seats: entrants.map((entrant) => ({
        entrant,
        name: names.get(entrant) ?? '',
        sent: sent.find((each) => each.entrant === entrant)?.scores ?? null,
      })),
      result: result?.kind === 'played' ? result.scores : null,
    };
  }
}
