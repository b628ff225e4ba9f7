import type { ResultsImport, StartImport } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { officialsLogRow, playerRow } from '../people/index.js';
import {
  Database,
  refuse,
  takeLock,
  write,
  type Caller,
  type Refusable,
} from '../platform/index.js';
import { APPLY_IMPORT } from './import-jobs.js';
import { ImportEntity, ImportedNameEntity } from './import.entity.js';
import { importView } from './stored-imports.js';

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
    return this.database.transaction(async (manager) => {
      const where = { id: importId };
      const stored = await manager.findOne(ImportEntity, {
        where,
        lock: { mode: 'pessimistic_write' },
      });
      if (!stored) return refuse('not-found');
      if (stored.stage === 'importing' || stored.stage === 'done')
        return importView(manager, stored);
      if (stored.stage !== 'previewed') return refuse('import-not-ready');

      const chosen: StartImport['choices'] = [];
      for (const { name, candidates } of stored.review?.ambiguous ?? []) {
        const choice = choices.find(
          (each) => each.name === name && (!each.playerId || candidates.includes(each.playerId)),
        );
        if (!choice) return refuse('ambiguous-name', { name, candidates: [...candidates] });
        chosen.push(choice);
      }
      await takeLock(manager, 'imported-names');
      for (const { name, playerId } of chosen) {
        if (await manager.existsBy(ImportedNameEntity, { name })) continue;
        const id = playerId ?? randomUUID();
        await manager.insert(ImportedNameEntity, { name, playerId: id });
        if (!playerId) await write(manager, playerRow(id, name));
      }
      const newcomers = chosen.filter(({ playerId }) => !playerId).length;
      const summary = stored.summary && {
        ...stored.summary,
        newPlayers: stored.summary.newPlayers + newcomers,
      };
      const started = { stage: 'importing', review: null, summary } as const;
      await manager.update(ImportEntity, where, started);
      await write(
        manager,
        APPLY_IMPORT.request({ importId }),
        officialsLogRow(caller, 'imported-results', importId),
      );
      return importView(manager, { ...stored, ...started });
    });
  }
}
