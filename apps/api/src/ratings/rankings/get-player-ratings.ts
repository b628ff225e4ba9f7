import type { PlayerRatings } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { readNoteTexts } from '../../games/index.js';
import { audienceOf, idsOfPerson } from '../../people/index.js';
import { Database, refuse, type Caller, type Refusable } from '../../platform/index.js';
import { initialRatingsOf } from '../rules/initial-ratings.js';
import { TITLE_AND_POOLS } from './player-page.sql.js';

export class GetPlayerRatings extends Query<Refusable<PlayerRatings>> {
  constructor(
    readonly caller: Caller | null,
    readonly playerId: string,
  ) {
    super();
  }
}

@QueryHandler(GetPlayerRatings)
export class GetPlayerRatingsHandler implements IQueryHandler<GetPlayerRatings> {
  constructor(private readonly database: Database) {}

  async execute({ caller, playerId }: GetPlayerRatings): Promise<Refusable<PlayerRatings>> {
    const { manager, pool } = this.database;
    const ids = await idsOfPerson(manager, playerId);
    const [found] = await TITLE_AND_POOLS.run(pool, ids);
    if (!found) return refuse('not-found');
    const [person] = ids;
    const given = (await initialRatingsOf(manager, [person])).get(person);
    if (!given) return { ...found, initial: null };
    const { rating, time, reasonHash } = given;
    const mayRead = audienceOf(caller) === 'officials' || caller?.playerId === person;
    const reason = mayRead ? (await readNoteTexts(manager, [reasonHash])).get(reasonHash) : null;
    return { ...found, initial: { rating, givenAt: time.toISOString(), reason: reason ?? null } };
  }
}
