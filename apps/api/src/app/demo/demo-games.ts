import type { Game, MoveRequest, RulesChoice } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { bestPlays } from '@istaka/movegen';
import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import { CreateOnlineGame, GetGame, MakeMove, TakeSeat } from '../../games/index.js';
import { Lexicons } from '../../lexicons/index.js';
import { nodeCryptography, type Caller, type Refusal } from '../../platform/index.js';

export interface DemoBot extends Caller {
  /** It lays its nth best play, so that the bots differ in strength. */
  readonly choice: number;
}

/** Bots playing one another through the same commands as people use. */
@Injectable()
export class DemoGames {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly lexicons: Lexicons,
  ) {}

  async run<Answer>(command: Command<Answer | Refusal>): Promise<Answer> {
    const answer = await this.commands.execute(command);
    if (isRefusal(answer)) throw new Error(`The demo was refused: ${JSON.stringify(answer)}`);
    return answer as Answer;
  }

  async create(host: Caller, bots: readonly DemoBot[], rules: RulesChoice): Promise<string> {
    const players = bots.map((bot) => bot.playerId);
    return (await this.run<Game>(new CreateOnlineGame(host, { players, rules }))).id;
  }

  /** Joins a waiting game and plays it to its end, or for as many turns as given. */
  async play(gameId: string, bots: readonly DemoBot[], turns = Infinity): Promise<void> {
    let game: Game | null = null;
    for (const [seat, bot] of bots.entries()) {
      const entropy = nodeCryptography.sha256(`${gameId} ${String(seat)}`);
      game = await this.run<Game>(new TakeSeat(bot, gameId, entropy));
    }
    while (game?.status === 'playing' && game.turns < turns) {
      const { toMove } = game;
      const bot = bots.find(({ playerId }) => playerId === toMove);
      if (!bot) return;
      const seen = await this.queries.execute(new GetGame(bot, gameId));
      if (isRefusal(seen)) return;
      game = await this.run<Game>(new MakeMove(bot, gameId, await this.choose(bot, seen)));
    }
  }

  private async choose(bot: DemoBot, game: Game): Promise<MoveRequest> {
    const expectedVersion = game.version;
    const rack = game.seats.find(({ playerId }) => playerId === bot.playerId)?.rack ?? [];
    const graph = await this.lexicons.graph(game.lexicon ?? '');
    const play = game.awaitsAcceptance
      ? null
      : bestPlays(graph, game.board.join(''), rack, bot.choice).at(-1);
    return play
      ? { type: 'place', tiles: play.tiles, expectedVersion }
      : { type: 'pass', expectedVersion };
  }
}
