import type { LikelyDouble, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, Features, readOffset, toPage } from '../../platform/index.js';
import { accountIds } from '../accounts/accounts.js';
import type { AlikePair } from '../names/likeness.js';
import { pairsNamedAlike } from '../names/similar-people.js';
import { findPlayer } from '../players/profiles.js';
import { OPPONENTS } from '../ports.js';
import { DistinctPeopleEntity } from './distinct-people.entity.js';
import { historyOf, summaryOf } from './player-history.js';

/** Pairs with the same or a similar name that could be merged, and that nobody has ruled out. */
export class ListLikelyDoubles extends Query<Page<LikelyDouble>> {
  constructor(readonly query: PageQuery) {
    super();
  }
}

@QueryHandler(ListLikelyDoubles)
export class ListLikelyDoublesHandler implements IQueryHandler<ListLikelyDoubles> {
  constructor(
    private readonly database: Database,
    private readonly features: Features,
  ) {}

  async execute({ query }: ListLikelyDoubles): Promise<Page<LikelyDouble>> {
    const pairs = await this.openPairs();
    const found: { double: LikelyDouble; passed: number }[] = [];
    for (let at = readOffset(query); at < pairs.length && found.length <= query.limit; at++) {
      const pair = pairs[at];
      const double = pair && (await this.describe(pair));
      if (double) found.push({ double, passed: at + 1 });
    }
    const { items, next } = toPage(found, query, ({ passed }) => passed);
    return { items: items.map(({ double }) => double), next };
  }

  private async openPairs(): Promise<AlikePair[]> {
    const { manager } = this.database;
    const accounts = new Set(await accountIds(manager));
    const distinct = await manager.find(DistinctPeopleEntity);
    const ruledOut = new Set(distinct.map(({ one, other }) => [one, other].join()));
    return (await pairsNamedAlike(manager)).filter(
      ({ one, other }) =>
        !(accounts.has(one) && accounts.has(other)) && !ruledOut.has([one, other].sort().join()),
    );
  }

  /** Null for two who have played each other. */
  private async describe({ code, ...pair }: AlikePair): Promise<LikelyDouble | null> {
    const { manager } = this.database;
    const ofOne = await historyOf(manager, this.features, pair.one);
    const ofOther = await historyOf(manager, this.features, pair.other);
    if (await this.features.adapterOf(OPPONENTS).haveMet(manager, ofOne.ids, ofOther.ids))
      return null;
    const [one, other] = [
      await findPlayer(manager, pair.one),
      await findPlayer(manager, pair.other),
    ];
    return one && other && { code, one: summaryOf(one, ofOne), other: summaryOf(other, ofOther) };
  }
}
