import type { Authority } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, refuse, type Caller, type Refusable } from '../platform/index.js';
import { readGame } from './get-game.js';
import { Officials } from './officials.js';

/** So that a page offers what the API will allow, without a second copy of the rule. */
export class GetAuthority extends Query<Refusable<Authority>> {
  constructor(
    readonly caller: Caller | null,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(GetAuthority)
export class GetAuthorityHandler implements IQueryHandler<GetAuthority> {
  constructor(
    private readonly database: Database,
    private readonly officials: Officials,
  ) {}

  async execute({ caller, gameId }: GetAuthority): Promise<Refusable<Authority>> {
    const game = await readGame(this.database, gameId);
    if (!game) return refuse('not-found');
    const setup = {
      players: game.view.seats.map((seat) => seat.playerId),
      origin: game.view.origin,
    };
    return {
      referee: await this.officials.mayReferee(caller, setup),
      officiate: await this.officials.mayOfficiate(caller, setup),
    };
  }
}
