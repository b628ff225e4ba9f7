import { settingsOf, type ClubResult, type RecordedResult } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { isUnlikelyScore } from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Roster, officialsLogRows } from '../../people/index.js';
import {
  refuse,
  scopeOf,
  throwIfRefused,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { answerOf } from '../game-answers.js';
import { GameWriter } from '../game-writer.js';
import type { GameStream } from '../game.aggregate.js';
import { Copies } from '../identity/copies.js';
import { NewGames } from '../new-games.js';

/** A game from a real board, outside any tournament, of which only the scores are known. */
export class RecordClubResult extends Command<Refusable<RecordedResult>> {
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
    private readonly copies: Copies,
  ) {}

  execute(command: RecordClubResult): Promise<Refusable<RecordedResult>> {
    return this.roster.oneAtATime(() => this.record(command));
  }

  private record({ caller, request }: RecordClubResult): Promise<Refusable<RecordedResult>> {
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
      unit.write(...officialsLogRows(caller, 'recorded-game', game.id));
      const refusal = await this.writer.recordResult(game, declared, playedOn);
      return refusal ?? this.compareWithStored(game, request);
    });
  }

  private async compareWithStored(
    game: GameStream,
    { ifRepeated }: ClubResult,
  ): Promise<Refusable<RecordedResult>> {
    const sameAs = await this.copies.sameAs(game);
    if (sameAs && ifRepeated === 'refuse') return refuse('already-recorded', { gameId: sameAs });
    if (sameAs && ifRepeated === 'count') throwIfRefused(await this.copies.setApart(game));
    else if (sameAs) await this.copies.markNew([game]);
    return { sameAs, ...answerOf(game) };
  }
}
