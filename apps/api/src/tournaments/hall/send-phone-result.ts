import type { SendResult, SendingReceipt } from '@istaka/contracts';
import { disagree, gamesBearingOn, sentFor } from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuse, type Refusable, type RequestKey } from '../../platform/index.js';
import { SlipResults } from '../rounds/slip-results.js';
import { scoreLines } from '../score-lines.js';
import { TournamentSnapshots } from '../tournament-snapshots.js';
import { TournamentWriter, type Access } from '../tournament-writer.js';
import { statusOfSlip } from './get-phone-slip.js';
import { SlipCodeKeeper } from './slip-codes.js';

/** The code alone says who sends it. Whoever is logged in on that phone has no part in it. */
export class SendPhoneResult extends Command<Refusable<SendingReceipt>> {
  constructor(
    readonly key: RequestKey | null,
    readonly id: string,
    readonly code: string,
    readonly request: SendResult,
  ) {
    super();
  }
}

@CommandHandler(SendPhoneResult)
export class SendPhoneResultHandler implements ICommandHandler<SendPhoneResult> {
  constructor(
    private readonly snapshots: TournamentSnapshots,
    private readonly keeper: SlipCodeKeeper,
    private readonly writer: TournamentWriter,
    private readonly slips: SlipResults,
  ) {}

  async execute({ key, id, code, request }: SendPhoneResult): Promise<Refusable<SendingReceipt>> {
    // Checked before the write, so that a wrong code never makes the desk wait its turn.
    const snapshot = await this.snapshots.find(id);
    if (!snapshot) return refuse('not-found');
    const seat = await this.keeper.seatOf(snapshot.state, code);
    if (!seat) return refuse('slip-code-closed');
    const { game, entrant } = seat;

    const slip = { round: game.round, scores: scoreLines(game.entrants, request.scores) };
    const access: Access = {
      caller: null,
      id,
      duty: null,
      key,
      games: (state) => gamesBearingOn(state, slip),
    };
    return this.writer.within<SendingReceipt>(access, async (open) => {
      const { tournament, context } = open;
      const { version } = tournament;
      const refusal =
        (await this.slips.catchUp(open, game.gameId)) ??
        (await this.writer.decide(open, { type: 'send-result', ...game, entrant, ...request }));
      if (refusal) return refusal;
      const sent = sentFor(tournament.state, game.gameId);
      const isAgreed =
        tournament.version > version && sent.length === game.entrants.length && !disagree(sent);
      const unrecorded = isAgreed ? await this.slips.record(open, game, request.scores) : null;
      return unrecorded ?? { status: statusOfSlip(tournament.state, context.results, game.gameId) };
    });
  }
}
