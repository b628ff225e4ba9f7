import type { Page, PageQuery, PlayersTournament } from '@istaka/contracts';
import { entryOf } from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ArrayOverlap } from 'typeorm';
import { audienceOf, idsOfPerson } from '../../people/index.js';
import { Database, type Caller } from '../../platform/index.js';
import { wholeStandings } from '../get-standings.js';
import { pageOfTournaments } from '../tournament-pages.js';
import { TournamentSnapshots } from '../tournament-snapshots.js';
import { entrantNumberOf } from './entrant-players.js';

export class ListPlayersTournaments extends Query<Page<PlayersTournament>> {
  constructor(
    readonly caller: Caller | null,
    readonly playerId: string,
    readonly query: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ListPlayersTournaments)
export class ListPlayersTournamentsHandler implements IQueryHandler<ListPlayersTournaments> {
  constructor(
    private readonly database: Database,
    private readonly snapshots: TournamentSnapshots,
  ) {}

  async execute({
    caller,
    playerId,
    query,
  }: ListPlayersTournaments): Promise<Page<PlayersTournament>> {
    const { manager } = this.database;
    const ids = await idsOfPerson(manager, playerId);
    const [own] = ids;
    const withUnlisted = own === caller?.playerId || audienceOf(caller) === 'officials';
    const where = { players: ArrayOverlap(ids) };
    const page = await pageOfTournaments(manager, where, query, { withUnlisted });

    const items: PlayersTournament[] = [];
    for (const listed of page.items) {
      const found = await this.snapshots.find(listed.id);
      if (!found) continue;
      const { state, entered } = found;
      const entrant = entrantNumberOf(entered, own) ?? 0;
      const division = entryOf(state, entrant)?.division ?? 1;
      const { players } = wholeStandings(found, division);
      const {
        rank = null,
        wins = 0,
        losses = 0,
        spread = 0,
      } = players.find((player) => player.entrant === entrant) ?? {};
      const divisionName = found.divisions[division - 1] ?? '';
      items.push({ ...listed, entrant, division, divisionName, rank, wins, losses, spread });
    }
    return { items, next: page.next };
  }
}
