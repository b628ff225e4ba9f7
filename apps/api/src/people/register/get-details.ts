import type { PlayerDetails } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, refuse, type Caller, type Refusable } from '../../platform/index.js';
import { PlayerEntity } from '../players/player.entity.js';
import { findPerson } from '../players/profiles.js';
import { isStaff } from '../staff/duties.js';
import { birthYearsOf } from './birth-years.js';
import { formerNamesOf } from './former-names.js';

/** The only answer that holds a birth year. */
export class GetDetails extends Query<Refusable<PlayerDetails>> {
  constructor(
    readonly caller: Caller,
    readonly playerId: string,
  ) {
    super();
  }
}

@QueryHandler(GetDetails)
export class GetDetailsHandler implements IQueryHandler<GetDetails> {
  constructor(private readonly database: Database) {}

  async execute({ caller, playerId }: GetDetails): Promise<Refusable<PlayerDetails>> {
    const { manager } = this.database;
    const person = await findPerson(manager, playerId);
    if (!person) return refuse('not-found');
    const { id, number, wholeName, displayName, club, city, masked } = person;
    if (id !== caller.playerId && !isStaff(caller, 'officiate')) return refuse('forbidden');
    const rows = await manager.findBy(PlayerEntity, [{ id }, { mergedInto: id }]);
    return {
      ...{ playerId: id, number, displayName: wholeName, publicName: displayName, club, city },
      formerNames: await formerNamesOf(manager, id),
      birthYear: (await birthYearsOf(manager, [id])).get(id) ?? null,
      wantsMask: rows.some(({ wantsMask }) => wantsMask),
      masked,
    };
  }
}
