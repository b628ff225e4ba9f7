import type { SeedingFromList } from '@istaka/contracts';
import type { RankedRating } from '@istaka/rating';
import type { Entry } from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, refuse, type Refusable } from '../../platform/index.js';
import { findListLabel } from '../../rating-lists/index.js';
import { SeedingLists } from '../entrants/seeding-lists.js';
import { TournamentSnapshots } from '../tournament-snapshots.js';

type Reason = SeedingFromList['exceptions'][number]['reason'];

function exceptionOf(entry: Entry, personId: string, listed?: RankedRating): Reason | null {
  if (entry.seededByHand) return 'typed';
  if (!listed) return 'not-listed';
  if (listed.rating !== entry.rating) return 'outdated';
  return listed.playerId === personId ? null : 'merged';
}

export class GetSeeding extends Query<Refusable<SeedingFromList>> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetSeeding)
export class GetSeedingHandler implements IQueryHandler<GetSeeding> {
  constructor(
    private readonly database: Database,
    private readonly snapshots: TournamentSnapshots,
    private readonly lists: SeedingLists,
  ) {}

  async execute({ id }: GetSeeding): Promise<Refusable<SeedingFromList>> {
    const snapshot = await this.snapshots.find(id);
    if (!snapshot) return refuse('not-found');
    const { state, entered } = snapshot;
    const list = await findListLabel(this.database.manager, state.rules.seedingList);
    if (!list) return { list, exceptions: [] };
    const listed = await this.lists.listed(state.rules);
    const exceptions = state.entrants.flatMap((entry) => {
      const { playerId } = entered.get(entry.number) ?? entry;
      const reason = exceptionOf(entry, playerId, listed.get(playerId));
      return reason ? { entrant: entry.number, reason } : [];
    });
    return { list, exceptions };
  }
}
