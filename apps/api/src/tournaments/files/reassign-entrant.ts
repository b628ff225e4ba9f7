import type { Reassigned, Reassignment } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { isCalledOff } from '@istaka/rules';
import { gamesOf } from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { GAME, Reassigner } from '../../games/index.js';
import { changesOf, idsOfPerson, officialsLogRows } from '../../people/index.js';
import { Database, refuse, type Caller, type Refusable } from '../../platform/index.js';
import { ENTRANT_CLUBS, clubsAt } from '../entrants/entrant-clubs.js';
import { TournamentWriter } from '../tournament-writer.js';

/** Gives an entry, with its games and its place, to the person who really played. */
export class ReassignEntrant extends Command<Refusable<Reassigned>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly request: Reassignment,
  ) {
    super();
  }
}

@CommandHandler(ReassignEntrant)
export class ReassignEntrantHandler implements ICommandHandler<ReassignEntrant> {
  constructor(
    private readonly database: Database,
    private readonly writer: TournamentWriter,
    private readonly reassigner: Reassigner,
  ) {}

  execute({ caller, id, request }: ReassignEntrant): Promise<Refusable<Reassigned>> {
    const { manager } = this.database;
    return this.writer.within({ caller, id, duty: 'direct' }, async ({ unit, tournament }) => {
      const { state } = tournament;
      if (state.rules.mode === 'online') return refuse('played-online');
      const wrong = await idsOfPerson(manager, request.from);
      const entry = state.entrants.find(({ playerId }) => wrong.includes(playerId));
      if (!entry) return refuse('unknown-entrant');

      const tables = gamesOf(state).filter(({ entrants }) => entrants.includes(entry.number));
      const games = await unit.openAll(
        GAME,
        tables.map(({ gameId }) => gameId),
      );
      const standing = games.filter((game) => !isCalledOff(game.state));
      const done = await this.reassigner.move(unit, caller, standing, request);
      if (isRefusal(done)) return done;
      const right = await idsOfPerson(manager, done.playerId);
      const other = state.entrants.find(({ playerId }) => right.includes(playerId));
      if (other) return refuse('entered-twice', { entrants: [entry.number, other.number] });

      const entrants = [{ ...entry, playerId: done.playerId }];
      tournament.append([{ type: 'EntrantsChanged', data: { entrants } }]);
      const club = (await clubsAt(manager, id)).get(entry.playerId);
      if (club) unit.write(ENTRANT_CLUBS.row({ tournamentId: id, playerId: done.playerId, club }));
      const changes = changesOf({ player: request.from }, { player: done.playerId });
      unit.write(...officialsLogRows(caller, 'moved-tournament-games', id, changes));
      return done;
    });
  }
}
