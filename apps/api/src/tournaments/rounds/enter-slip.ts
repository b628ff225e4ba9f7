import type { Slip, SlipReceipt } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { gamesBearingOn, matchSlip, missingTables, sameNumbers } from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Caller, Refusable } from '../../platform/index.js';
import { scoreLines } from '../score-lines.js';
import { TournamentWriter, type Access } from '../tournament-writer.js';
import { SlipResults } from './slip-results.js';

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
    private readonly slips: SlipResults,
  ) {}

  execute({ caller, id, slip }: EnterSlip): Promise<Refusable<SlipReceipt>> {
    const access: Access = {
      caller,
      id,
      duty: 'keep-desk',
      games: (state) => gamesBearingOn(state, slip),
    };
    return this.writer.within<SlipReceipt>(access, async (open) => {
      const { tournament } = open;
      const { results } = open.context;
      const found = matchSlip(tournament.state, slip, results);
      if (isRefusal(found)) return found;
      const { game, entered } = found;
      const behind = await this.slips.catchUp(open, game.gameId);
      if (behind) return behind;
      const standing = (): readonly number[] | null => {
        const result = results.get(game.gameId);
        return result?.kind === 'played' ? result.scores : null;
      };
      const recorded = standing();
      // Once the game has turned out to have its result, the slip would be taken for a later round's.
      const round = recorded ? game.round : slip.round;
      const refusal =
        (await this.writer.decide(open, { type: 'enter-slip', ...slip, round })) ??
        (recorded ? null : await this.slips.record(open, game, entered, slip.playedOn));
      if (refusal) return refusal;

      const { entrants, ...where } = game;
      return {
        outcome: outcomeOf(entered, recorded),
        ...where,
        recorded: scoreLines(entrants, standing() ?? entered),
        entered: scoreLines(entrants, entered),
        missingTables: missingTables(tournament.state, game, results),
      };
    });
  }
}
