import { wordSchema, type Judgement, type SearchResults } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { searchKey } from '@istaka/lexicon';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { JudgeWords } from '../lexicons/index.js';
import { Database, Lane } from '../platform/index.js';
import { clubsOfRatedPlayers, FindPlayers } from '../ratings/index.js';
import { tournamentsFitting } from '../tournaments/index.js';

/** Of each kind. */
const LIMIT = 20;

/** As players are found: a text fits if it holds every word, whatever the case and the accents. */
function matcherOf(search: string): (text: string) => boolean {
  const words = searchKey(search).split(/[ ,]/).filter(Boolean);
  return (text) => {
    const key = searchKey(text);
    return words.length > 0 && words.every((word) => key.includes(word));
  };
}

export class SearchSite extends Query<SearchResults> {
  constructor(readonly search: string) {
    super();
  }
}

@QueryHandler(SearchSite)
export class SearchSiteHandler implements IQueryHandler<SearchSite> {
  private readonly lane = new Lane();

  constructor(
    private readonly database: Database,
    private readonly queries: QueryBus,
  ) {}

  execute({ search }: SearchSite): Promise<SearchResults> {
    return this.lane.run(async () => {
      const { manager } = this.database;
      const fits = matcherOf(search);
      const players = await this.queries.execute(
        new FindPlayers('public', { search, limit: LIMIT }),
      );
      const clubs = (await clubsOfRatedPlayers(manager)).filter(({ club }) => fits(club));
      const tournaments = await tournamentsFitting(manager, fits, LIMIT);
      return {
        players: { items: players.items, more: players.next !== null },
        clubs: { items: clubs.slice(0, LIMIT), more: clubs.length > LIMIT },
        tournaments: { items: tournaments.items, more: tournaments.next !== null },
        word: await this.verdictOn(search),
      };
    });
  }

  /** No more than the word judge tells anyone: one verdict, and no word that was not typed. */
  private async verdictOn(search: string): Promise<Judgement | null> {
    const word = wordSchema.safeParse(search).data;
    if (!word) return null;
    const verdict = await this.queries.execute(new JudgeWords({ words: [word] }));
    return isRefusal(verdict) ? null : verdict;
  }
}
