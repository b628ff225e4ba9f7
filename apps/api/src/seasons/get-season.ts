import type { Season } from '@istaka/contracts';
import { seasonStandings, tournamentStatus, type SeasonEvent } from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { audienceOf, nameFor } from '../people/index.js';
import { Database, refuse, type Caller, type Refusable } from '../platform/index.js';
import {
  TournamentSnapshots,
  wholeStandings,
  type TournamentSnapshot,
} from '../tournaments/index.js';
import { mayChange } from './may-change.js';
import { SeasonEntity } from './season.entity.js';

function finalRanksOf(snapshot: TournamentSnapshot): SeasonEvent['divisions'] {
  const { state } = snapshot;
  if (tournamentStatus(state) !== 'finished') return [];
  return state.divisions.map((_, at) =>
    wholeStandings(snapshot, at + 1).players.flatMap(({ playerId, rank, played }) =>
      rank === null || played.games === 0 ? [] : { playerId, rank },
    ),
  );
}

export class GetSeason extends Query<Refusable<Season>> {
  constructor(
    readonly caller: Caller | null,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetSeason)
export class GetSeasonHandler implements IQueryHandler<GetSeason> {
  constructor(
    private readonly database: Database,
    private readonly snapshots: TournamentSnapshots,
  ) {}

  async execute({ caller, id }: GetSeason): Promise<Refusable<Season>> {
    const stored = await this.database.manager.findOneBy(SeasonEntity, { id });
    if (!stored) return refuse('not-found');
    const { settings } = stored;
    const events = [];
    for (const { tournamentId, weight } of settings.events) {
      const snapshot = await this.snapshots.find(tournamentId);
      if (snapshot)
        events.push({
          snapshot,
          weight,
          startsOn: snapshot.state.rules.startsOn,
          divisions: finalRanksOf(snapshot),
        });
    }
    events.sort((a, b) => a.startsOn.localeCompare(b.startsOn));

    const audience = audienceOf(caller);
    const isOwn = mayChange(caller, stored);
    const entered = events.flatMap(({ snapshot }) => [...snapshot.entered.values()]);
    const people = new Map(entered.map((person) => [person.playerId, person]));
    return {
      ...settings,
      id,
      mayChange: isOwn,
      events: events.map(({ snapshot, weight, startsOn }) => {
        const isShown = !snapshot.unlisted || isOwn || audience === 'officials';
        const [tournamentId, name] = isShown ? [snapshot.id, snapshot.name] : [null, null];
        return { tournamentId, name, startsOn, weight, status: tournamentStatus(snapshot.state) };
      }),
      players: seasonStandings(events, settings).flatMap((standing) => {
        const person = people.get(standing.playerId);
        if (!person) return [];
        return {
          ...standing,
          number: person.number,
          displayName: nameFor(person, audience),
          club: person.club,
        };
      }),
    };
  }
}
