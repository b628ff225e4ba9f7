import type { Game } from '@istaka/contracts';
import type { Receipt } from '@istaka/record';
import { readReceipt } from '@istaka/event-store';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, connectionOf, refuse, type Caller, type Refusable } from '../platform/index.js';
import { gameFor, type ProjectedGame } from './game-view.js';
import { GameEntity } from './game.entity.js';
import { viewsOf } from './stored-views.js';

export type SignedGame = ProjectedGame & { readonly receipt: Receipt };

export async function readGame({ manager }: Database, id: string): Promise<SignedGame | null> {
  const game = await manager.findOneBy(GameEntity, { id });
  const [view] = await viewsOf(manager, game ? [game] : []);
  if (!game || !view) return null;
  return {
    view,
    racks: game.racks,
    receipt: await readReceipt(connectionOf(manager), id, game.version),
  };
}

export class GetGame extends Query<Refusable<Game>> {
  constructor(
    readonly caller: Caller | null,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(GetGame)
export class GetGameHandler implements IQueryHandler<GetGame> {
  constructor(private readonly database: Database) {}

  async execute({ caller, gameId }: GetGame): Promise<Refusable<Game>> {
    const game = await readGame(this.database, gameId);
    return game ? gameFor(caller?.playerId ?? null, game, game.receipt) : refuse('not-found');
  }
}
