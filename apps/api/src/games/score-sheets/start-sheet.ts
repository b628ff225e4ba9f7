import { BOT_PLAYER_ID, settingsOf, type Game, type StartRecording } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { scopeOf, type Caller } from '../../platform/http/caller.js';
import { GameWriter, answerOf } from '../game-writer.js';
import { playsIn } from '../officials.js';
import { Lexicons } from '../../lexicons/lexicons.js';
import { logged } from '../../people/officials-log/officials-log.js';
import { Roster } from '../../people/players/roster.js';
import { refuse, type Refusable } from '../../platform/refusal.js';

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
    private readonly writer: GameWriter,
    private readonly roster: Roster,
    private readonly lexicons: Lexicons,
  ) {}

  execute({ caller, request }: StartSheet): Promise<Refusable<Game>> {
    return this.store.execute(scopeOf(caller), async (unit) => {
      const seated = await this.roster.seat(unit, request.players);
      if (isRefusal(seated)) return seated;
      const players = seated.map((player) => player.id);
      if (playsIn(caller, { players }))
        return refuse('forbidden', {
          detail: 'A scorekeeper sees both racks, so cannot be playing',
        });
      const lexicon = await this.lexicons.choose(request.lexicon);
      if (isRefusal(lexicon)) return lexicon;

      const game = this.writer.create(unit, randomUUID(), {
        kind: 'recorded',
        players,
        bots: [],
        rated: request.rated && !players.includes(BOT_PLAYER_ID),
        rules: settingsOf(request.rules),
        tileSet: 'turkish',
        lexicon,
        origin: null,
      });
      unit.write(logged(caller, 'recorded-game', game.id));
      return answerOf(game);
    });
  }
}
