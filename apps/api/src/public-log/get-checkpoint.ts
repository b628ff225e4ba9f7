import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, refuse, type Refusable } from '../platform/index.js';
import { openHead } from './log-head.js';

export class GetCheckpoint extends Query<Refusable<string>> {}

@QueryHandler(GetCheckpoint)
export class GetCheckpointHandler implements IQueryHandler<GetCheckpoint> {
  constructor(private readonly database: Database) {}

  async execute(): Promise<Refusable<string>> {
    return (await openHead(this.database.manager))?.checkpoint ?? refuse('unavailable');
  }
}
