import { BOT_PLAYER_ID, settingsOf, type CreateGame, type Game } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { newGameId } from '../game-randomness.js';
import { OFFICIAL_ROLES, hasRole, scopeOf, type Caller } from '../../platform/http/caller.js';
import { Lexicons } from '../../lexicons/lexicons.js';
import { Roster } from '../../people/players/roster.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import { Settings } from '../../app/settings.js';
import { GameWriter, answerOf } from '../game-writer.js';
import { playsIn } from '../officials.js';

/** A game is rated unless asked otherwise, where the caller may create a rated one at all. */
export function ratedAsAsked(
  caller: Caller,
  asked: boolean | undefined,
  { ratedGames }: Settings,
): Refusable<boolean> {
  const mayRate = ratedGames === 'anyone' || hasRole(caller, OFFICIAL_ROLES);
  if (asked && !mayRate)
    return refuse('forbidden', { detail: 'Only officials create rated games' });
  return asked ?? mayRate;
}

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
    private readonly writer: GameWriter,
    private readonly roster: Roster,
    private readonly lexicons: Lexicons,
    private readonly settings: Settings,
  ) {}

  execute({ caller, request }: CreateOnlineGame): Promise<Refusable<Game>> {
    const { players } = request;
    const official = hasRole(caller, OFFICIAL_ROLES);
    const bots = players.flatMap((id, seat) => (id === BOT_PLAYER_ID ? [seat] : []));
    const rated = bots.length === 0 && ratedAsAsked(caller, request.rated, this.settings);
    const rules = settingsOf(request.rules);

    return this.store.execute(scopeOf(caller), async (unit) => {
      if (!official && !playsIn(caller, request)) return refuse('forbidden');
      if (isRefusal(rated)) return rated;
      const seated = await this.roster.seat(
        unit,
        players.map((playerId) => ({ playerId })),
      );
      if (isRefusal(seated)) return seated;
      if (rules.starter !== 'draw' && !players.includes(rules.starter)) {
        return refuse('unknown-player', { detail: 'The starter is not one of the players' });
      }
      const lexicon = await this.lexicons.choose(request.lexicon);
      if (isRefusal(lexicon)) return lexicon;

      const setup = { players, bots, rated, rules, lexicon, origin: null };
      const game = this.writer.create(unit, newGameId(), {
        kind: 'online',
        tileSet: 'turkish',
        ...setup,
      });
      const joins = bots.map((seat) => ({ type: 'join', seat, entropy: null }) as const);
      return (await this.writer.decide(game, joins)) ?? answerOf(game);
    });
  }
}
