import { EventStore } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  Database,
  Features,
  refuse,
  scopeOf,
  type Caller,
  type Refusal,
} from '../../platform/index.js';
import { officialsLogRow } from '../officials-log/officials-log.js';
import { OPPONENTS } from '../ports.js';
import { idsOfPerson } from './aliases.js';
import { rowsAfterMerge } from './merge-rows.js';
import { openMerges } from './merges.aggregate.js';
import { findPlayer } from './profiles.js';

/** Says that two players are one person. Old events keep their ids, and readers follow the alias. */
export class MergePlayers extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
    readonly into: string,
  ) {
    super();
  }
}

@CommandHandler(MergePlayers)
export class MergePlayersHandler implements ICommandHandler<MergePlayers> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly features: Features,
  ) {}

  execute({ caller, playerId, into }: MergePlayers): Promise<Refusal | null> {
    const { manager } = this.database;
    return this.store.execute(scopeOf(caller), async (unit) => {
      const { stream, merges } = await openMerges(unit);
      if (playerId === into) return refuse('duplicate-player');
      const leaving = await findPlayer(manager, playerId);
      const remaining = await findPlayer(manager, into);
      if (!leaving || !remaining) return refuse('unknown-player');
      if (merges.has(playerId) || merges.has(into)) return refuse('already-merged');
      if (leaving.hasAccount) return refuse('has-account');
      const [ids, intoIds] = [
        await idsOfPerson(manager, playerId),
        await idsOfPerson(manager, into),
      ];
      if (await this.features.adapterOf(OPPONENTS).haveMet(manager, ids, intoIds))
        return refuse('played-each-other');

      const type = remaining.hasAccount ? 'AccountLinked' : 'PlayersMerged';
      stream.append([{ type, data: { playerId, into } }]);
      unit.write(
        officialsLogRow(caller, 'merged-players', playerId),
        ...(await rowsAfterMerge(this.features, manager, ids)),
      );
      return null;
    });
  }
}
