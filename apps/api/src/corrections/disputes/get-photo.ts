import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller } from '../../platform/http/caller.js';
import { Database } from '../../platform/database/database.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import { DisputeViews } from './dispute-views.js';
import type { Photo } from '../../games/notes/notes.js';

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
    const photo = await this.database.row<Photo>(
      'SELECT photo AS bytes, media_type AS "mediaType" FROM notes WHERE hash = $1 AND photo IS NOT NULL',
      [hash],
    );
    return photo ?? refuse('not-found');
  }
}
