import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { PoolClient } from 'pg';
import { Database, select } from '../platform/database/database.js';
import { takeLock } from '../platform/database/installation.js';
import { applyAmendments } from './amendments.js';

/** Makes a new lexicon version for each ruling that adds or removes a word. */
export class AmendLexicons extends Command<void> {}

@CommandHandler(AmendLexicons)
export class AmendLexiconsHandler implements ICommandHandler<AmendLexicons> {
  constructor(private readonly database: Database) {}

  async execute(): Promise<void> {
    let amended = true;
    while (amended) amended = await this.database.transaction((client) => this.amendOne(client));
  }

  private async amendOne(client: PoolClient): Promise<boolean> {
    await takeLock(client, 'lexicons');
    const [pending] = await select<{ dispute_id: string; list_id: string }>(
      client,
      `DELETE FROM pending_amendments USING lexicon_versions
       WHERE hash = lexicon AND dispute_id = (SELECT dispute_id FROM pending_amendments LIMIT 1)
       RETURNING dispute_id, list_id`,
    );
    if (pending) await applyAmendments(client, pending.list_id, pending.dispute_id);
    return pending !== undefined;
  }
}
