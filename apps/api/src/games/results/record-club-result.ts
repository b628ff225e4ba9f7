import { BOT_PLAYER_ID, settingsOf, type ClubResult, type Game } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { isUnlikelyScore } from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import { scopeOf, type Caller } from '../../platform/http/caller.js';
import { GameWriter, answerOf } from '../game-writer.js';
import { Lexicons } from '../../lexicons/lexicons.js';
import { logged } from '../../people/officials-log/officials-log.js';
import { Roster } from '../../people/players/roster.js';
import { refuse, type Refusable } from '../../platform/refusal.js';

/** A game from a real board, outside any tournament, of which only the scores are known. */
export class RecordClubResult extends Command<Refusable<Game>> {
  constructor(
    readonly caller: Caller,
    readonly request: ClubResult,
  ) {
    super();
  }
}

@CommandHandler(RecordClubResult)
export class RecordClubResultHandler implements ICommandHandler<RecordClubResult> {
  constructor(
    private readonly store: EventStore,
    private readonly writer: GameWriter,
    private readonly roster: Roster,
    private readonly lexicons: Lexicons,
  ) {}

  execute({ caller, request }: RecordClubResult): Promise<Refusable<Game>> {
    return this.store.execute(scopeOf(caller), async (unit) => {
      const { scores: declared, confirmed, playedOn } = request;
      if (!confirmed && declared.some(isUnlikelyScore)) return refuse('unlikely-score');
      const seated = await this.roster.seat(unit, request.players);
      if (isRefusal(seated)) return seated;
      const lexicon = await this.lexicons.choose();
      if (isRefusal(lexicon)) return lexicon;

      const players = seated.map(({ id }) => id);
      const game = this.writer.create(unit, randomUUID(), {
        kind: 'score-only',
        players,
        bots: [],
        rated: request.rated && !players.includes(BOT_PLAYER_ID),
        rules: settingsOf(),
        tileSet: 'turkish',
        lexicon,
        origin: null,
      });
      unit.write(logged(caller, 'recorded-game', game.id));
      const refusal = await this.writer.decide(
        game,
        [{ type: 'declare-result', declared }, { type: 'settle' }],
        playedOn,
      );
      return refusal ?? answerOf(game);
    });
  }
}
