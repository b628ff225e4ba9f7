import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { readNotePhoto, type Photo } from '../../games/index.js';
import { Database, refuse, type Caller, type Refusable } from '../../platform/index.js';
import { DisputeViews } from './dispute-views.js';

/** A photo may show faces and signatures, so it never becomes public. */
export class GetPhoto extends Query<Refusable<Photo>> {
  constructor(
    readonly caller: Caller,
    readonly disputeId: string,
    readonly hash: string,
  ) {
    super();
  }
}

@QueryHandler(GetPhoto)
export class GetPhotoHandler implements IQueryHandler<GetPhoto> {
  constructor(
    private readonly database: Database,
    private readonly views: DisputeViews,
  ) {}

  async execute({ caller, disputeId, hash }: GetPhoto): Promise<Refusable<Photo>> {
    const stored = await this.views.find(disputeId);
    if (!stored?.dispute.notes.some((note) => note.contentHash === hash))
      return refuse('not-found');
    const { party, referee } = await this.views.partOf(caller, stored);
    if (!party && !referee) return refuse('forbidden');
    return (await readNotePhoto(this.database.manager, hash)) ?? refuse('not-found');
  }
}
