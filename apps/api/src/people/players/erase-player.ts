import { BOT_PLAYER_ID } from '@istaka/contracts';
import { writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../../platform/http/caller.js';
import { Database, select } from '../../platform/database/database.js';
import { logged } from '../officials-log/officials-log.js';
import { refuse, type Refusal } from '../../platform/refusal.js';
import { idsOfPerson } from './aliases.js';
import { playerRow } from './roster.js';

const ERASURES = [
  'UPDATE players SET erased = true WHERE id = ANY($1)',
  'DELETE FROM notes WHERE author_id = ANY($1)',
  'DELETE FROM claims WHERE player_id = ANY($1)',
  'DELETE FROM imported_names WHERE player_id = ANY($1)',
  'DELETE FROM accounts WHERE player_id = ANY($1)',
];

/** Erases a person's name, account, texts and photos. Events hold only ids, so records still verify. */
export class ErasePlayer extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(ErasePlayer)
export class ErasePlayerHandler implements ICommandHandler<ErasePlayer> {
  constructor(private readonly database: Database) {}

  execute({ caller, playerId }: ErasePlayer): Promise<Refusal | null> {
    return this.database.transaction(async (client) => {
      const ids = await idsOfPerson(client, playerId);
      if (ids.includes(caller.playerId)) return refuse('own-account');
      const found = await select(client, 'SELECT FROM players WHERE id = $1 AND id <> $2', [
        playerId,
        BOT_PLAYER_ID,
      ]);
      if (found.length === 0) return refuse('not-found');
      for (const sql of ERASURES) await client.query(sql, [ids]);
      // A label that reads the same in Turkish and English, and keeps two erased people apart.
      const label = `Anonim ${(ids[0] ?? playerId).slice(0, 6)}`;
      await writeRows(client, [
        ...ids.map((id) => playerRow(id, label)),
        logged(caller, 'erased-player', playerId),
      ]);
      return null;
    });
  }
}
