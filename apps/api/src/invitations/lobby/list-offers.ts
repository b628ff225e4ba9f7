import type { Offer, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, readOffset, toPage, type Caller } from '../../platform/index.js';
import { LobbyPeople } from './lobby-people.js';
import { OfferEntity } from './offer.entity.js';
import { barTo, isListed } from './stored-offers.js';

/** Oldest first, so that a new offer moves none from under a finger. */
export class ListOffers extends Query<Page<Offer>> {
  constructor(
    readonly caller: Caller | null,
    readonly query: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ListOffers)
export class ListOffersHandler implements IQueryHandler<ListOffers> {
  constructor(
    private readonly database: Database,
    private readonly people: LobbyPeople,
  ) {}

  async execute({ caller, query }: ListOffers): Promise<Page<Offer>> {
    const skipped = readOffset(query);
    const rows = await this.database.manager.find(OfferEntity, {
      where: isListed(),
      order: { postedAt: 'ASC', id: 'ASC' },
      skip: skipped,
      take: query.limit + 1,
    });
    if (rows.length === 0) return { items: [], next: null };
    const readers = caller ? [caller.playerId] : [];
    const people = await this.people.byId([...readers, ...rows.map(({ hostId }) => hostId)]);
    const rating = people.get(caller?.playerId ?? '')?.rating ?? null;
    const offers = rows.flatMap((offer) => {
      const { id, hostId, rated, rules, minRating, maxRating } = offer;
      const host = people.get(hostId);
      const barredBy = hostId === caller?.playerId ? null : barTo(offer, rating);
      return host ? { id, host, rated, rules, minRating, maxRating, barredBy } : [];
    });
    return toPage(offers, query, () => skipped + query.limit);
  }
}
