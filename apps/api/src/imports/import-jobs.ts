import type { ImportStage } from '@istaka/contracts';
import type { Command } from '@nestjs/cqrs';
import { In, type EntityManager } from 'typeorm';
import {
  BACKGROUND_QUEUE,
  BULK_QUEUE,
  JobDefinition,
  SWEEP_LIMIT,
  type JobHandler,
} from '../platform/index.js';
import { ImportEntity } from './import.entity.js';

export interface ImportJob {
  readonly importId: string;
}

export const CHECK_IMPORT = new JobDefinition<ImportJob>('check-import', BACKGROUND_QUEUE);
export const APPLY_IMPORT = new JobDefinition<ImportJob>('apply-import', BULK_QUEUE);
export const WITHDRAW_IMPORT = new JobDefinition<ImportJob>('withdraw-import', BULK_QUEUE);

/** Each job is undone for as long as an import is at its stage. */
export function handlerOfStage(
  stage: ImportStage,
  job: JobDefinition<ImportJob>,
  StageCommand: new (importId: string) => Command<void>,
): JobHandler<ImportJob> {
  return {
    job,
    command: ({ importId }) => new StageCommand(importId),
    async findUndone(manager) {
      const imports = await manager.find(ImportEntity, {
        select: { id: true },
        where: { stage },
        take: SWEEP_LIMIT,
      });
      return imports.map(({ id }) => ({ importId: id }));
    },
  };
}

export function areImportsUnderway(manager: EntityManager): Promise<boolean> {
  return manager.existsBy(ImportEntity, { stage: In(['checking', 'importing', 'withdrawing']) });
}
