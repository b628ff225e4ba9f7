import type { Slip, SlipReceipt } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { gamesBearingOn, matchSlip, missingTables, sameNumbers } from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { GameWriter, resultOf } from '../../games/index.js';
import type { Caller, Refusable } from '../../platform/index.js';
import { scoreLines } from '../score-lines.js';
import { TournamentGames } from '../tournament-games.js';
import { TournamentWriter, type Access } from '../tournament-writer.js';

function outcomeOf(
  entered: readonly number[],
  recorded: readonly number[] | null,
): SlipReceipt['outcome'] {
  if (!recorded) return 'recorded';
  return sameNumbers(entered, recorded) ? 'repeat' : 'conflict';
}

export class EnterSlip extends Command<Refusable<SlipReceipt>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly slip: Slip,
  ) {
    super();
  }
}

@CommandHandler(EnterSlip)
export class EnterSlipHandler implements ICommandHandler<EnterSlip> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly games: TournamentGames,
    private readonly gameWriter: GameWriter,
  ) {}

  execute({ caller, id, slip }: EnterSlip): Promise<Refusable<SlipReceipt>> {
    const access: Access = {
      caller,
      id,
      duty: 'keep-desk',
      games: (state) => gamesBearingOn(state, slip),
    };
    return this.writer.within<SlipReceipt>(access, async (open) => {
      const {
        unit,
        tournament,
        context: { results },
      } = open;
      const matched = matchSlip(tournament.state, slip, results);
      if (isRefusal(matched)) return matched;
      const refusal = await this.writer.decide(open, { type: 'enter-slip', ...slip });
      if (refusal) return refusal;

      const { state } = tournament;
      const { game, entered, recorded } = matched;
      if (!recorded) {
        const stream = await this.games.create(
          unit,
          id,
          state.rules,
          game,
          await this.games.playersOf(state, game),
        );
        if (isRefusal(stream)) return stream;
        const refused = await this.gameWriter.recordResult(stream, entered, slip.playedOn);
        if (refused) return refused;
        const result = resultOf(game.gameId, stream.state);
        if (result) results.set(game.gameId, { kind: 'played', ...result });
      }
      const { entrants, ...where } = game;
      return {
        outcome: outcomeOf(entered, recorded),
        ...where,
        recorded: scoreLines(entrants, recorded ?? entered),
        entered: scoreLines(entrants, entered),
        missingTables: missingTables(state, game, results),
      };
    });
  }
}
