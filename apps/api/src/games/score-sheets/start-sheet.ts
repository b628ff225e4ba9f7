import { settingsOf, type Game, type StartRecording } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Roster, officialsLogRows } from '../../people/index.js';
import { refuse, scopeOf, type Caller, type Refusable } from '../../platform/index.js';
import { answerOf } from '../game-answers.js';
import { NewGames } from '../new-games.js';
import { playsIn } from '../officials.js';

/** Opens the score sheet of a game at a real board. */
export class StartSheet extends Command<Refusable<Game>> {
  constructor(
    readonly caller: Caller,
    readonly request: StartRecording,
  ) {
    super();
  }
}

@CommandHandler(StartSheet)
export class StartSheetHandler implements ICommandHandler<StartSheet> {
  constructor(
    private readonly store: EventStore,
    private readonly newGames: NewGames,
    private readonly roster: Roster,
  ) {}

  execute(command: StartSheet): Promise<Refusable<Game>> {
    return this.roster.oneAtATime(() => this.record(command));
  }

  private record({ caller, request }: StartSheet): Promise<Refusable<Game>> {
    return this.store.execute(scopeOf(caller), async (unit) => {
      const seated = await this.roster.seat(unit, request.players);
      if (isRefusal(seated)) return seated;
      const players = seated.map((player) => player.id);
      if (playsIn(caller, { players }))
        return refuse('forbidden', {
          detail: 'A scorekeeper sees both racks, so cannot be playing',
        });
      const { rated, lexicon } = request;
      const rules = settingsOf(request.rules);
      const game = await this.newGames.create(unit, {
        kind: 'recorded',
        players,
        rated,
        rules,
        lexicon,
      });
      if (isRefusal(game)) return game;
      unit.write(...officialsLogRows(caller, 'recorded-game', game.id));
      return answerOf(game);
    });
  }
}
