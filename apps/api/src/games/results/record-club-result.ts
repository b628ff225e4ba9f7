import { settingsOf, type ClubResult, type Game } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { isUnlikelyScore } from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Roster, officialsLogRow } from '../../people/index.js';
import { refuse, scopeOf, type Caller, type Refusable } from '../../platform/index.js';
import { GameWriter, answerOf } from '../game-writer.js';
import { NewGames } from '../new-games.js';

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
    private readonly newGames: NewGames,
  ) {}

  execute({ caller, request }: RecordClubResult): Promise<Refusable<Game>> {
    return this.store.execute(scopeOf(caller), async (unit) => {
      const { scores: declared, confirmed, playedOn } = request;
      if (!confirmed && declared.some(isUnlikelyScore)) return refuse('unlikely-score');
      const seated = await this.roster.seat(unit, request.players);
      if (isRefusal(seated)) return seated;
      const game = await this.newGames.create(unit, {
        kind: 'score-only',
        players: seated.map(({ id }) => id),
        rated: request.rated,
        rules: settingsOf(),
      });
      if (isRefusal(game)) return game;
      unit.write(officialsLogRow(caller, 'recorded-game', game.id));
      return (await this.writer.recordResult(game, declared, playedOn)) ?? answerOf(game);
    });
  }
}
