import { BOT_PLAYER_ID } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { chooseMove } from '@istaka/movegen';
import {
  allowedWords,
  awaitsAcceptance,
  isLive,
  seatAt,
  type GameState,
  type Move,
} from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ArrayContains } from 'typeorm';
import { Lexicons } from '../../lexicons/index.js';
import type { JobHandler } from '../../platform/index.js';
import { PLAY_BOT_TURN, unsettledGames, type GameJob } from '../game-jobs.js';
import { GameWriter } from '../game-writer.js';
import { GAME } from '../game.aggregate.js';

export class PlayBotTurn extends Command<unknown> {
  constructor(readonly gameId: string) {
    super();
  }
}

export const PLAY_BOT_TURN_HANDLER: JobHandler<GameJob> = {
  job: PLAY_BOT_TURN,
  command: ({ gameId }) => new PlayBotTurn(gameId),
  async findUndone(manager) {
    const games = await unsettledGames(manager, { awaiting: ArrayContains([BOT_PLAYER_ID]) });
    return games.map(({ id }) => ({ gameId: id }));
  },
};

@CommandHandler(PlayBotTurn)
export class PlayBotTurnHandler implements ICommandHandler<PlayBotTurn> {
  constructor(
    private readonly store: EventStore,
    private readonly writer: GameWriter,
    private readonly lexicons: Lexicons,
  ) {}

  execute({ gameId }: PlayBotTurn): Promise<unknown> {
    return this.store.execute({ actor: BOT_PLAYER_ID }, async (unit) => {
      const game = await unit.open(GAME, gameId);
      if (!game || !isLive(game.state)) return null;
      const { setup, toMove: seat } = game.state;
      // A held game waits for its referee, whose restart of the clock asks for this job again.
      if (!setup.bots.includes(seat) || !setup.lexicon || game.state.timer.stopped === 'restore')
        return null;
      const move = await this.choose(game.state, setup.lexicon);
      const refusal = await this.writer.decide(game, [{ type: 'move', seat, move }]);
      // The deadline's own job ends that game.
      return refusal?.code === 'out-of-time' ? null : refusal;
    });
  }

  /** The bot sees what a player would: the board, its own rack and the size of the bag. */
  private async choose(state: GameState, hash: string): Promise<Move> {
    const lexicon = await this.lexicons.pinned(hash);
    const isPhony = (word: string): boolean =>
      !lexicon.has(word) && !allowedWords(state).includes(word);
    if (state.openPlay?.words.some(isPhony)) return { type: 'challenge' };
    const { rack, scorelessRun } = seatAt(state, state.toMove);
    return chooseMove(await this.lexicons.graph(hash), {
      board: state.board,
      rack,
      bagCount: state.bag.length,
      exchangeMinimum: state.setup.rules.exchangeMinimum,
      mayOnlyPass: awaitsAcceptance(state),
      scorelessTurns: scorelessRun,
    });
  }
}
