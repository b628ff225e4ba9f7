import { writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller } from '../platform/http/caller.js';
import { Database, select } from '../platform/database/database.js';
import { writeFact } from '../platform/database/installation.js';
import { logged } from '../people/officials-log/officials-log.js';
import { refuse, type Refusal } from '../platform/refusal.js';

/** New games then get the latest version of the list that `hash` belongs to. */
export class MakeLexiconCurrent extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly hash: string,
  ) {
    super();
  }
}

@CommandHandler(MakeLexiconCurrent)
export class MakeLexiconCurrentHandler implements ICommandHandler<MakeLexiconCurrent> {
  constructor(private readonly database: Database) {}

  execute({ caller, hash }: MakeLexiconCurrent): Promise<Refusal | null> {
    return this.database.transaction(async (client) => {
      const sql = 'SELECT list_id FROM lexicon_versions WHERE hash = $1';
      const [version] = await select<{ list_id: string }>(client, sql, [hash]);
      if (!version) return refuse('unknown-lexicon');
      await writeFact(client, 'current-word-list', version.list_id);
      await writeRows(client, [logged(caller, 'chose-lexicon', hash)]);
      return null;
    });
  }
}
