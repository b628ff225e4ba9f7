import {
  createGameSchema,
  gameSchema,
  joinGameSchema,
  moveSchema,
  setClockSchema,
  type CreateGame,
  type Game,
  type JoinGame,
  type MoveRequest,
  type SetClock,
} from '@istaka/contracts';
import { Body, Controller, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Id, Me, Route, type Caller, type Refusable } from '../../platform/index.js';
import { RunClock } from '../clocks/run-clock.js';
import { CallOffGame } from './call-off-game.js';
import { CreateOnlineGame } from './create-online-game.js';
import { MakeMove } from './make-move.js';
import { OpenGame } from './open-game.js';
import { TakeSeat } from './take-seat.js';

export const CHANGES_GAME = { access: 'account', idempotent: true, answer: gameSchema } as const;
const PLAYS = { ...CHANGES_GAME, guests: true } as const;

@Controller('games')
export class PlayController {
  constructor(private readonly commands: CommandBus) {}

  @Post()
  @Route('Create an online game', { ...PLAYS, created: true })
  create(
    @Me() caller: Caller,
    @Body({ schema: createGameSchema }) request: CreateGame,
  ): Promise<Refusable<Game>> {
    return this.commands.execute(new CreateOnlineGame(caller, request));
  }

  @Post(':id/join')
  @Route('Take your seat, adding your entropy to the draws', PLAYS)
  join(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: joinGameSchema }) { entropy }: JoinGame,
  ): Promise<Refusable<Game>> {
    return this.commands.execute(new TakeSeat(caller, id, entropy));
  }

  @Post(':id/opening')
  @Route('Say that you see the dealt game, so that its clocks need not wait for you', PLAYS)
  open(@Me() caller: Caller, @Id() id: string): Promise<Refusable<Game>> {
    return this.commands.execute(new OpenGame(caller, id));
  }

  @Post(':id/cancellation')
  @Route(
    'Decline or cancel a waiting or unopened game, or abandon an unfinished score sheet',
    PLAYS,
  )
  callOff(@Me() caller: Caller, @Id() id: string): Promise<Refusable<Game>> {
    return this.commands.execute(new CallOffGame(caller, id));
  }

  @Post(':id/moves')
  @Route('Place, exchange, challenge, pass or resign', { ...PLAYS, presumesLogin: true })
  move(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: moveSchema }) request: MoveRequest,
  ): Promise<Refusable<Game>> {
    return this.commands.execute(new MakeMove(caller, id, request));
  }

  @Post(':id/clock')
  @Route("Stop or restart a game's clock, as its referee", CHANGES_GAME)
  runClock(
    @Me() caller: Caller,
    @Id() id: string,
    @Body({ schema: setClockSchema }) { running }: SetClock,
  ): Promise<Refusable<Game>> {
    return this.commands.execute(new RunClock(caller, id, running));
  }
}
