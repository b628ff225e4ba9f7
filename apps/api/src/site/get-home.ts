import type {
  Championship,
  GamesQuery,
  Home,
  ListedGame,
  ListedTournament,
} from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ListGames } from '../games/index.js';
import { Calendar, Database, SharedReads } from '../platform/index.js';
import { GetEntries, ListRatingLists } from '../rating-lists/index.js';
import { GetLeaderboard } from '../ratings/index.js';
import {
  ListTournaments,
  TournamentSnapshots,
  upcomingTournaments,
  wholeStandings,
} from '../tournaments/index.js';
import { gamesToWatch } from './games-to-watch.js';

const SHOWN = { tournaments: 4, finished: 3, champions: 4, top: 7 };
const GAMES_WEIGHED = 18;

export class GetHome extends Query<Home> {}

/** Each part reads a few rows from an index, and visitors who come together share one reading. */
@QueryHandler(GetHome)
export class GetHomeHandler implements IQueryHandler<GetHome> {
  private readonly reads = new SharedReads<Home>({
    refresh: () => this.read(),
    sizeOf: () => 1,
    maxSize: 1,
  });

  constructor(
    private readonly database: Database,
    private readonly queries: QueryBus,
    private readonly calendar: Calendar,
    private readonly snapshots: TournamentSnapshots,
  ) {}

  async execute(): Promise<Home> {
    return (await this.reads.get('home')) ?? this.read();
  }

  private async read(): Promise<Home> {
    const { manager } = this.database;
    const finished: Championship[] = [];
    for (const each of await this.latest('finished', SHOWN.finished))
      finished.push(await this.championshipOf(each));
    // The rated are asked for apart, or a crowd of guests' newer games would hide them.
    const playing = [
      ...(await this.games({ status: 'playing', rated: true })),
      ...(await this.games({ status: 'playing' })),
    ];
    return {
      running: await this.latest('running', SHOWN.tournaments),
      upcoming: await upcomingTournaments(manager, this.calendar.today(), SHOWN.tournaments),
      finished: finished.filter(({ champions }) => champions.length > 0),
      ...(await this.ranking()),
      games: gamesToWatch(playing, await this.games({ status: 'settled' }), Date.now()),
    };
  }

  private async latest(
    status: ListedTournament['status'],
    limit: number,
  ): Promise<readonly ListedTournament[]> {
    return (await this.queries.execute(new ListTournaments(null, { status, limit }))).items;
  }

  /** By the standings as they now are, so a later ruling changes the champion here too. */
  private async championshipOf({ id, name, startsOn }: ListedTournament): Promise<Championship> {
    const snapshot = await this.snapshots.find(id);
    const champions = snapshot?.divisions.slice(0, SHOWN.champions).flatMap((division, at) =>
      wholeStandings(snapshot, at + 1)
        .players.filter(({ rank, played }) => rank === 1 && played.games > 0)
        .map(({ playerId, playerNumber, name: displayName, club }) => ({
          ...{ playerId, number: playerNumber, displayName, club },
          division: snapshot.divisions.length > 1 ? division : null,
        })),
    );
    return { id, name, startsOn, champions: champions ?? [] };
  }

  private async ranking(): Promise<Pick<Home, 'list' | 'top'>> {
    const page = { limit: SHOWN.top };
    const [newest] = (await this.queries.execute(new ListRatingLists({ limit: 1 }))).items;
    const list = newest?.players ? { id: newest.id, name: newest.name, asOf: newest.asOf } : null;
    const ranked = list
      ? await this.queries.execute(new GetEntries('public', list.id, page))
      : await this.queries.execute(new GetLeaderboard('public', page));
    const top = (isRefusal(ranked) ? [] : ranked.items).map(
      ({ rank, playerId, number, displayName, club, rating }) => ({
        ...{ playerId, number, displayName, club },
        ...{ rank, rating },
      }),
    );
    return { list, top };
  }

  private async games(filter: Partial<GamesQuery>): Promise<readonly ListedGame[]> {
    const query = { ...filter, hasMoves: true, limit: GAMES_WEIGHED };
    return (await this.queries.execute(new ListGames('public', query))).items;
  }
}
