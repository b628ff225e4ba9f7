import type { AskBestPlay as BestPlayRequest, AskedBestPlay } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { isPlayedOut, turnsOfGame, type GameTurns, type Position } from '@istaka/movegen';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { RulingTrials } from '../../corrections/index.js';
import { GAME } from '../../games/index.js';
import { logOnceAMinute } from '../../people/index.js';
import { Database, refuse, type Caller, type Refusable } from '../../platform/index.js';
import { Analyses, requestFor } from '../queue/analyses.js';
import { copiesLiveGame } from './copies-of-live-games.js';
import { cannotAnalyse } from './reviewable.js';

/**
 * Who would win an endgame with best play, if a ruling were made. A referee may ask it of a live
 * game in which they do not play, so the answer names no tile and no move.
 */
export class AskBestPlay extends Command<Refusable<AskedBestPlay>> {
  constructor(
    readonly caller: Caller,
    readonly disputeId: string,
    readonly request: BestPlayRequest,
  ) {
    super();
  }
}

function endgamesOf({ turns, unplayed }: GameTurns): Position[] {
  const known = [...turns.filter(({ gap }) => gap === null), ...(unplayed ? [unplayed] : [])];
  return known.filter(({ bagCount }) => bagCount === 0);
}

/** A challenge has a number of its own, and is about the play before it. */
function nearest(
  endgames: readonly Position[],
  { unplayed }: GameTurns,
  disputed: number | null,
): Position | undefined {
  const wanted = disputed ?? unplayed?.turn ?? 0;
  return endgames.findLast(({ turn }) => turn <= wanted) ?? endgames[0];
}

@CommandHandler(AskBestPlay)
export class AskBestPlayHandler implements ICommandHandler<AskBestPlay> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly trials: RulingTrials,
    private readonly analyses: Analyses,
  ) {}

  async execute({ caller, disputeId, request }: AskBestPlay): Promise<Refusable<AskedBestPlay>> {
    const { manager } = this.database;
    const trial = await this.trials.run(caller, disputeId, request);
    if (isRefusal(trial)) return trial;
    const { gameId, before, after } = trial;
    const game = turnsOfGame((await this.store.read(GAME, gameId))?.events ?? [], after);
    if (typeof game === 'string') return cannotAnalyse(game);
    const endgames = endgamesOf(game);
    if (endgames.length === 0) return cannotAnalyse('no-endgame');
    const position = request.turn
      ? endgames.find(({ turn }) => turn === request.turn)
      : nearest(endgames, game, trial.turn);
    if (!position) return refuse('no-such-turn', { detail: 'It is not a turn of the endgame' });
    if (await copiesLiveGame(manager, after, game)) return cannotAnalyse('position-in-play');

    if (!isPlayedOut(before)) await logOnceAMinute(manager, caller, 'saw-live-racks', gameId);
    const { lexicon, allowed } = game;
    const asked = requestFor(gameId, { kind: 'best-play', lexicon, allowed, position });
    const turns = endgames.map(({ turn }) => turn);
    const refusal = await this.analyses.ask(caller, asked, true);
    return refusal ?? { hash: asked.key, turn: position.turn, turns };
  }
}
