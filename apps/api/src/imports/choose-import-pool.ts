import type { PoolChoice } from '@istaka/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Database, refuse, type Caller, type Refusal } from '../platform/index.js';
import { RatingRulesWriter } from '../ratings/index.js';
import { ImportEntity } from './import.entity.js';

/** At any stage, from the preview on. */
export class ChooseImportPool extends Command<Refusal | null> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly choice: PoolChoice,
  ) {
    super();
  }
}

@CommandHandler(ChooseImportPool)
export class ChooseImportPoolHandler implements ICommandHandler<ChooseImportPool> {
  constructor(
    private readonly database: Database,
    private readonly writer: RatingRulesWriter,
  ) {}

  async execute({ caller, id, choice }: ChooseImportPool): Promise<Refusal | null> {
    if (!(await this.database.manager.existsBy(ImportEntity, { id }))) return refuse('not-found');
    return this.writer.choosePool(caller, 'chose-import-pool', id, choice);
  }
}
