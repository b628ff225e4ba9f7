import { BOT_PLAYER_ID, settingsOf, type CreateGame, type Game } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { PeopleSettings, Roster, isStaff, ratedAsAsked } from '../../people/index.js';
import { refuse, scopeOf, type Caller, type Refusable } from '../../platform/index.js';
import { answerOf } from '../game-writer.js';
import { NewGames } from '../new-games.js';
import { playsIn } from '../officials.js';

export class CreateOnlineGame extends Command<Refusable<Game>> {
  constructor(
    readonly caller: Caller,
    readonly request: CreateGame,
  ) {
    super();
  }
}

@CommandHandler(CreateOnlineGame)
export class CreateOnlineGameHandler implements ICommandHandler<CreateOnlineGame> {
  constructor(
    private readonly store: EventStore,
    private readonly newGames: NewGames,
    private readonly roster: Roster,
    private readonly settings: PeopleSettings,
  ) {}

  execute({ caller, request }: CreateOnlineGame): Promise<Refusable<Game>> {
    const { players, lexicon, botLevel } = request;
    const rated =
      !players.includes(BOT_PLAYER_ID) && ratedAsAsked(caller, request.rated, this.settings);
    const rules = settingsOf(request.rules);

    return this.store.execute(scopeOf(caller), async (unit) => {
      if (!isStaff(caller, 'officiate') && !playsIn(caller, request)) return refuse('forbidden');
      if (isRefusal(rated)) return rated;
      const seated = await this.roster.seat(
        unit,
        players.map((playerId) => ({ playerId })),
      );
      if (isRefusal(seated)) return seated;
      const game = await this.newGames.create(unit, {
        kind: 'online',
        players,
        rated,
        rules,
        lexicon,
        botLevel,
      });
      return isRefusal(game) ? game : answerOf(game);
    });
  }
}
