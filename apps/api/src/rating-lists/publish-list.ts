import type { PublishedList, PublishList as Request } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { officialsLogRows } from '../people/index.js';
import {
  Database,
  insertsInto,
  isStale,
  refuse,
  scopeOf,
  type Caller,
  type Refusable,
} from '../platform/index.js';
import { ListDrafts, versionOfDraft } from './list-drafts.js';
import { previewOf } from './preview-list.js';
import { RATING_LIST } from './rating-list.aggregate.js';
import { ListNameEntity } from './rating-list.entity.js';

const NAMES = insertsInto(ListNameEntity);

export class PublishList extends Command<Refusable<PublishedList>> {
  constructor(
    readonly caller: Caller,
    readonly request: Request,
  ) {
    super();
  }
}

@CommandHandler(PublishList)
export class PublishListHandler implements ICommandHandler<PublishList> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly drafts: ListDrafts,
  ) {}

  execute({ caller, request }: PublishList): Promise<Refusable<PublishedList>> {
    const { name, expectedVersion, ...rules } = request;
    return this.store.execute(scopeOf(caller), async (unit) => {
      const data = await this.drafts.draft(rules);
      if (isRefusal(data)) return data;
      if (isStale(expectedVersion, versionOfDraft(data)))
        return refuse('version-conflict', {
          preview: await previewOf(this.database.manager, data),
        });
      const id = randomUUID();
      unit.create(RATING_LIST, id).append([{ type: 'ListPublished', data }]);
      unit.write(NAMES.row({ id, name }), ...officialsLogRows(caller, 'published-list', id));
      return { id };
    });
  }
}
