import { BOT_PLAYER_ID } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { botPositionOf, chooseMove, chooseStrongMove, endgameOf } from '@istaka/movegen';
import { DEFAULT_BOT_LEVEL, deadlineOf, type Move } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ArrayContains } from 'typeorm';
import { Lexicons } from '../../lexicons/index.js';
import type { JobHandler } from '../../platform/index.js';
import {
  NEAR_DEADLINE_MS,
  PLAY_BOT_TURN,
  SOLVE_BOT_TURN,
  unsettledGames,
  type GameJob,
} from '../game-jobs.js';
import { GameWriter } from '../game-writer.js';
import { GAME, type GameStream } from '../game.aggregate.js';
import { hasPhonyToChallenge, isBotsTurn, makeBotMove } from './bot-turns.js';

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
      const hash = game?.state.setup.lexicon;
      if (!game || !hash || !isBotsTurn(game.state)) return null;
      const move = await chooseBotMove(this.lexicons, game, hash);
      if (move) return makeBotMove(this.writer, game, move);
      unit.write(SOLVE_BOT_TURN.request({ gameId }));
      return null;
    });
  }
}

/** Null where the move takes a search. */
export async function chooseBotMove(
  lexicons: Pick<Lexicons, 'pinned' | 'graph' | 'commonGraph'>,
  { state, time }: Pick<GameStream, 'state' | 'time'>,
  hash: string,
): Promise<Move | null> {
  if (hasPhonyToChallenge(state, await lexicons.pinned(hash))) return { type: 'challenge' };
  const position = botPositionOf(state);
  switch (state.setup.botLevel ?? DEFAULT_BOT_LEVEL) {
    case 'beginner':
      return chooseMove(await lexicons.commonGraph(hash), position);
    case 'greedy':
      return chooseMove(await lexicons.graph(hash), position);
    case 'strong': {
      // Each sweep comes here again, so a long queue of searches cannot cost the bot the game.
      const isShortOfTime = (deadlineOf(state) ?? Infinity) - Date.parse(time) < NEAR_DEADLINE_MS;
      if (endgameOf(state) && !isShortOfTime) return null;
      return chooseStrongMove(await lexicons.graph(hash), position).move;
    }
  }
}
