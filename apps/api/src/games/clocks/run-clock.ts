import type { Game } from '@istaka/contracts';
import type { GameCommand } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { officialsLogRows } from '../../people/index.js';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { GameWriter } from '../game-writer.js';
import { Officials } from '../officials.js';

export class RunClock extends Command<Refusable<Game>> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
    readonly running: boolean,
  ) {
    super();
  }
}

@CommandHandler(RunClock)
export class RunClockHandler implements ICommandHandler<RunClock> {
  constructor(
    private readonly writer: GameWriter,
    private readonly officials: Officials,
  ) {}

  execute({ caller, gameId, running }: RunClock): Promise<Refusable<Game>> {
    const command: GameCommand = running
      ? { type: 'resume-clock' }
      : { type: 'stop-clock', reason: 'referee' };
    return this.writer.change(caller, gameId, async ({ setup }, unit) => {
      if (!(await this.officials.mayReferee(caller, setup))) return refuse('forbidden');
      unit.write(...officialsLogRows(caller, running ? 'resumed-clock' : 'stopped-clock', gameId));
      return [command];
    });
  }
}
