import type { TournamentChange } from '@istaka/contracts';
import { entryOf } from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { SharedSeat } from '../../games/index.js';
import { removalIfUnused } from '../../people/index.js';
import { Database, type Caller, type Refusable } from '../../platform/index.js';
import { initialRatingsOf } from '../../ratings/index.js';
import { TournamentWriter } from '../tournament-writer.js';
import { tournamentsEnteredBy } from './entrant-players.js';

/** A player who is nothing but this entry leaves the register with it. */
export class RemoveEntrant extends Command<Refusable<TournamentChange>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly entrant: number,
  ) {
    super();
  }
}

@CommandHandler(RemoveEntrant)
export class RemoveEntrantHandler implements ICommandHandler<RemoveEntrant> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly database: Database,
  ) {}

  execute({ caller, id, entrant }: RemoveEntrant): Promise<Refusable<TournamentChange>> {
    return this.writer.change({ caller, id, duty: 'keep-desk' }, async ({ unit, tournament }) => {
      const playerId = entryOf(tournament.state, entrant)?.playerId;
      if (playerId && (await this.hasOnlyEntryAt(id, playerId)))
        unit.write(...(await removalIfUnused(this.database.manager, playerId)));
      return { type: 'remove-entrant', entrant };
    });
  }

  private async hasOnlyEntryAt(id: string, playerId: string): Promise<boolean> {
    const { manager } = this.database;
    if (await manager.existsBy(SharedSeat, { playerId })) return false;
    if ((await initialRatingsOf(manager, [playerId])).size > 0) return false;
    return (await tournamentsEnteredBy(manager, [playerId])).every((entered) => entered === id);
  }
}
