import { BOT_PLAYER_ID } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { strongPositionOf } from '@istaka/movegen';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Lexicons } from '../../lexicons/index.js';
import { inThread, type JobHandler } from '../../platform/index.js';
import { SOLVE_BOT_TURN, type GameJob } from '../game-jobs.js';
import { GameWriter } from '../game-writer.js';
import { GAME } from '../game.aggregate.js';
import { searchBotMove } from './bot-search.js';
import { hasPhonyToChallenge, isBotsTurn, makeBotMove } from './bot-turns.js';

const searchInThread = inThread('games/play/bot-search.js', searchBotMove);

/** The strong bot's turn in an endgame, which `PlayBotTurn` hands on. */
export class SolveBotTurn extends Command<unknown> {
  constructor(readonly gameId: string) {
    super();
  }
}

export const SOLVE_BOT_TURN_HANDLER: JobHandler<GameJob> = {
  job: SOLVE_BOT_TURN,
  command: ({ gameId }) => new SolveBotTurn(gameId),
  // The sweep for `PlayBotTurn` finds these turns too, and hands them on again.
  findUndone: () => Promise.resolve([]),
};

@CommandHandler(SolveBotTurn)
export class SolveBotTurnHandler implements ICommandHandler<SolveBotTurn> {
  constructor(
    private readonly store: EventStore,
    private readonly writer: GameWriter,
    private readonly lexicons: Lexicons,
  ) {}

  /** It searches outside any command, so the game stays open to others meanwhile. */
  async execute({ gameId }: SolveBotTurn): Promise<unknown> {
    const seen = await this.store.dryRun(BOT_PLAYER_ID, (unit) => unit.open(GAME, gameId));
    const hash = seen?.state.setup.lexicon;
    if (!seen || !hash || !isBotsTurn(seen.state)) return null;
    // A repeated job can meet a later turn, whose challenge is for `PlayBotTurn`.
    if (hasPhonyToChallenge(seen.state, await this.lexicons.pinned(hash))) return null;
    const graph = await this.lexicons.graph(hash);
    const move = await searchInThread({ graph, position: strongPositionOf(seen.state) });

    return this.store.execute({ actor: BOT_PLAYER_ID }, async (unit) => {
      const game = await unit.open(GAME, gameId);
      // Whatever changed the game has asked for the bot's job again.
      if (game?.state.version !== seen.state.version) return null;
      return makeBotMove(this.writer, game, move);
    });
  }
}
