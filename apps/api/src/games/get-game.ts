import type { Game } from '@istaka/contracts';
import type { Receipt } from '@istaka/record';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller } from '../platform/http/caller.js';
import { Database } from '../platform/database/database.js';
import { refuse, type Refusable } from '../platform/refusal.js';
import { gameFor, type ProjectedGame } from './game-view.js';

export type SignedGame = ProjectedGame & { readonly receipt: Receipt };

export function readGame(database: Database, id: string): Promise<SignedGame | null> {
  return database.row<SignedGame>(
    `SELECT view, racks, json_build_object(
       'stream', id, 'version', games.version, 'hash', hash, 'keyId', key_id, 'signature', signature
     ) AS receipt
     FROM games JOIN events ON stream_id = id AND events.version = games.version WHERE id = $1`,
    [id],
  );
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
