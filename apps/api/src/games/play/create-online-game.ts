import { BOT_PLAYER_ID, settingsOf, type CreateGame, type Game } from '@istaka/contracts';
import { EventStore, isRefusal, type Unit } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { PeopleSettings, Roster, isStaff, ratedAsAsked } from '../../people/index.js';
import {
  Database,
  refuse,
  scopeOf,
  type Caller,
  type Refusable,
  type Refusal,
} from '../../platform/index.js';
import { answerOf } from '../game-answers.js';
import { NewGames } from '../new-games.js';
import { playsIn } from '../officials.js';
import { refusalOfGuestGame } from './guest-limits.js';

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
    private readonly database: Database,
    private readonly newGames: NewGames,
    private readonly roster: Roster,
    private readonly settings: PeopleSettings,
  ) {}

  execute(command: CreateOnlineGame): Promise<Refusable<Game>> {
    // Or a guest's requests that came together would each find room for one more game.
    return command.caller.guest
      ? this.database.exclusively('guest games', () => this.create(command))
      : this.create(command);
  }

  private create({ caller, request }: CreateOnlineGame): Promise<Refusable<Game>> {
    const { players, lexicon, botLevel, awaitsOpening } = request;
    const rated =
      !players.includes(BOT_PLAYER_ID) && ratedAsAsked(caller, request.rated, this.settings);
    const rules = settingsOf(request.rules);

    return this.store.execute(scopeOf(caller), async (unit) => {
      if (!isStaff(caller, 'officiate') && !playsIn(caller, request)) return refuse('forbidden');
      if (isRefusal(rated)) return rated;
      const refusal = await this.refusalOfPlayers(unit, caller, request);
      if (refusal) return refusal;
      const game = await this.newGames.create(unit, {
        kind: 'online',
        players,
        rated,
        rules,
        lexicon,
        botLevel,
        awaitsOpening,
      });
      return isRefusal(game) ? game : answerOf(game);
    });
  }

  private async refusalOfPlayers(
    unit: Unit,
    caller: Caller,
    { players, rated = false }: CreateGame,
  ): Promise<Refusal | null> {
    if (caller.guest) {
      const isAgainstBot = players.length === 2 && players.includes(BOT_PLAYER_ID);
      if (!isAgainstBot) return refuse('members-only');
      return refusalOfGuestGame(this.database.manager, caller, rated);
    }
    const seated = await this.roster.seat(
      unit,
      players.map((playerId) => ({ playerId })),
    );
    return isRefusal(seated) ? seated : null;
  }
}
