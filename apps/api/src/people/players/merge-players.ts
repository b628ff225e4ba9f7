import { BOT_PLAYER_ID } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { scopeOf, type Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { logged } from '../officials-log/officials-log.js';
import { refuse, type Refusal } from '../../platform/refusal.js';
import { idsOfPerson } from './aliases.js';
import { openIdentities } from './merges.aggregate.js';
import { reratingFrom } from '../../ratings/stale-ratings.js';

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
  ) {}

  execute({ caller, playerId, into }: MergePlayers): Promise<Refusal | null> {
    const { pool } = this.database;
    return this.store.execute(scopeOf(caller), async (unit) => {
      const { stream, merges } = await openIdentities(unit);
      if (playerId === into) return refuse('duplicate-player');
      const [leaving, remaining] = [await this.find(playerId), await this.find(into)];
      if (!leaving || !remaining) return refuse('unknown-player');
      if (merges.has(playerId) || merges.has(into)) return refuse('already-merged');
      if (leaving.hasAccount) return refuse('has-account');
      const ids = await idsOfPerson(pool, playerId);
      if (await this.haveMet(ids, await idsOfPerson(pool, into)))
        return refuse('played-each-other');

      stream.append([
        {
          type: remaining.hasAccount ? 'AccountLinked' : 'PlayersMerged',
          data: { playerId, into },
        },
      ]);
      unit.write(logged(caller, 'merged-players', playerId), ...(await reratingFrom(pool, ids)));
      return null;
    });
  }

  private find(id: string): Promise<{ hasAccount: boolean } | null> {
    return this.database.row(
      `SELECT player_id IS NOT NULL AS "hasAccount"
       FROM players LEFT JOIN accounts ON player_id = id WHERE id = $1 AND id <> $2`,
      [id, BOT_PLAYER_ID],
    );
  }

  private async haveMet(some: readonly string[], others: readonly string[]): Promise<boolean> {
    const game = await this.database.row(
      `SELECT FROM game_seats one JOIN game_seats other USING (game_id) JOIN games ON id = game_id
       WHERE one.player_id = ANY($1) AND other.player_id = ANY($2) AND status <> 'void' LIMIT 1`,
      [some, others],
    );
    return game !== null;
  }
}
