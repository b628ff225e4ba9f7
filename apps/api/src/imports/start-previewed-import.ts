import type { ResultsImport, StartImport } from '@istaka/contracts';
import { writeRows } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import type { Caller } from '../platform/http/caller.js';
import { Database } from '../platform/database/database.js';
import { job } from '../platform/jobs/jobs.js';
import { logged } from '../people/officials-log/officials-log.js';
import { playerRow } from '../people/players/roster.js';
import { refuse, type Refusable } from '../platform/refusal.js';
import { findImport, importView } from './stored-imports.js';

export class StartPreviewedImport extends Command<Refusable<ResultsImport>> {
  constructor(
    readonly caller: Caller,
    readonly importId: string,
    readonly choices: StartImport['choices'],
  ) {
    super();
  }
}

@CommandHandler(StartPreviewedImport)
export class StartPreviewedImportHandler implements ICommandHandler<StartPreviewedImport> {
  constructor(private readonly database: Database) {}

  execute({ caller, importId, choices }: StartPreviewedImport): Promise<Refusable<ResultsImport>> {
    return this.database.transaction(async (client) => {
      await client.query('SELECT FROM result_imports WHERE id = $1 FOR UPDATE', [importId]);
      const stored = await findImport(client, importId);
      if (!stored) return refuse('not-found');
      if (stored.stage === 'importing' || stored.stage === 'done') return importView(stored);
      if (stored.stage !== 'previewed') return refuse('import-not-ready');

      const chosen: StartImport['choices'] = [];
      for (const { name, candidates } of stored.review?.ambiguous ?? []) {
        const choice = choices.find(
          (each) => each.name === name && (!each.playerId || candidates.includes(each.playerId)),
        );
        if (!choice) return refuse('ambiguous-name', { name, candidates: [...candidates] });
        chosen.push(choice);
      }
      for (const { name, playerId } of chosen) {
        const id = playerId ?? randomUUID();
        const { rowCount } = await client.query(
          'INSERT INTO imported_names VALUES ($1, $2) ON CONFLICT DO NOTHING',
          [name, id],
        );
        if (rowCount && !playerId) await writeRows(client, [playerRow(id, name)]);
      }
      const newcomers = chosen.filter(({ playerId }) => !playerId).length;
      const summary = stored.summary && {
        ...stored.summary,
        newPlayers: stored.summary.newPlayers + newcomers,
      };
      await client.query(
        `UPDATE result_imports SET stage = 'importing', review = NULL, summary = $2 WHERE id = $1`,
        [importId, summary],
      );
      await writeRows(client, [
        job('apply-import', { importId }),
        logged(caller, 'imported-results', importId),
      ]);
      return importView({ ...stored, stage: 'importing', review: null, summary });
    });
  }
}
