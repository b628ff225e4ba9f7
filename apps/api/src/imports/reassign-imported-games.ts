import type { Reassigned, Reassignment } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Copies, GAME, Reassigner } from '../games/index.js';
import { changesOf, idsOfPerson, officialsLogRows } from '../people/index.js';
import { Database, refuse, scopeOf, type Caller, type Refusable } from '../platform/index.js';
import { ImportEntity } from './import.entity.js';

const GAMES_A_REQUEST = 1000;

/** Gives all of one person's games in an import's file to the person whom the file meant. */
export class ReassignImportedGames extends Command<Refusable<Reassigned>> {
  constructor(
    readonly caller: Caller,
    readonly importId: string,
    readonly request: Reassignment,
  ) {
    super();
  }
}

@CommandHandler(ReassignImportedGames)
export class ReassignImportedGamesHandler implements ICommandHandler<ReassignImportedGames> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly copies: Copies,
    private readonly reassigner: Reassigner,
  ) {}

  execute({ caller, importId, request }: ReassignImportedGames): Promise<Refusable<Reassigned>> {
    const { manager } = this.database;
    return this.store.execute(scopeOf(caller), async (unit) => {
      const upload = await manager.findOneBy(ImportEntity, { id: importId });
      if (!upload) return refuse('not-found');
      if (upload.stage !== 'done') return refuse('import-not-ready');
      const search = await this.copies.search();
      const held = (await search.ofPlayers(await idsOfPerson(manager, request.from))).filter(
        ({ holders, standing }) => holders.includes(importId) && standing !== 'withdrawn',
      );
      const movable = held.filter(({ way, playedOnline }) => way !== 'tournament' && !playedOnline);
      if (movable.length === 0) {
        return held.some(({ way }) => way === 'tournament')
          ? refuse('seated-by-tournament')
          : refuse(held.length > 0 ? 'played-online' : 'unknown-player');
      }
      const ids = movable.slice(0, GAMES_A_REQUEST).map(({ id }) => id);
      const done = await this.reassigner.move(unit, caller, await unit.openAll(GAME, ids), request);
      if (isRefusal(done)) return done;
      const changes = changesOf({ player: request.from }, { player: done.playerId });
      unit.write(...officialsLogRows(caller, 'moved-imported-games', importId, changes));
      const remaining = movable.length - ids.length;
      return { ...done, remaining, unmovable: held.length - movable.length };
    });
  }
}
