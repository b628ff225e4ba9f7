import type { FairPlay, FairPlayQuery } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import {
  FEWEST_GAMES,
  FEWEST_PEERS,
  PEER_RATING_RANGE,
  weighEvidence,
  type PlayFigures,
} from '@istaka/movegen';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Roster, audienceOf } from '../../people/index.js';
import type { Caller, Refusable } from '../../platform/index.js';
import { Analyses } from '../queue/analyses.js';
import { Inquiries, MOST_GAMES, type Appearance } from './inquiries.js';

const LIMITS = {
  ratingRange: PEER_RATING_RANGE,
  fewestGames: FEWEST_GAMES,
  fewestPeers: FEWEST_PEERS,
  mostGames: MOST_GAMES,
};

/** A look is not in the officials' log, whose public leaves would tell who is suspected. */
export class GetFairPlay extends Query<Refusable<FairPlay>> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
    readonly query: FairPlayQuery,
  ) {
    super();
  }
}

@QueryHandler(GetFairPlay)
export class GetFairPlayHandler implements IQueryHandler<GetFairPlay> {
  constructor(
    private readonly inquiries: Inquiries,
    private readonly analyses: Analyses,
    private readonly roster: Roster,
  ) {}

  async execute({ caller, playerId, query }: GetFairPlay): Promise<Refusable<FairPlay>> {
    const inquiry = await this.inquiries.open(caller, playerId, query);
    if (isRefusal(inquiry)) return inquiry;
    const { key, person, own, peers, figures, unmeasured, truncated } = inquiry;
    const figuresIn = (games: readonly Appearance[]): PlayFigures[] =>
      games.flatMap((game) => figures.get(game.id)?.[game.playerId] ?? []);
    const evidence = weighEvidence(
      figuresIn(own),
      peers.map(figuresIn).filter((games) => games.length > 0),
    );
    const batch = await this.analyses.read('batch', { key, subject: person.playerId });
    return {
      ...evidence,
      state: unmeasured.length === 0 ? 'done' : batch.state,
      unmeasured: unmeasured.length,
      leftOut: own.filter(({ id }) => figures.has(id)).length - evidence.games,
      truncated,
      rating: person.rating,
      ratedGames: person.games,
      limits: LIMITS,
      names: await this.roster.names([playerId], audienceOf(caller)),
    };
  }
}
