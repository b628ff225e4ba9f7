import type { Game } from '@istaka/contracts';
import type { GameCommand, GameState } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { GameWriter, type Intent } from '../game-writer.js';
import { Officials } from '../officials.js';

export interface SheetChange {
  readonly expectedVersion: number;
  readonly commands: readonly Extract<
    GameCommand,
    { type: 'record-entry' | 'strike-entry' | 'declare-result' }
  >[];
  readonly playedOn?: string | undefined;
}

/** A scorekeeper adds lines to a sheet, strikes its last, or closes it with the result. */
export class ChangeSheet extends Command<Refusable<Game>> {
  constructor(
    readonly caller: Caller,
    readonly gameId: string,
    readonly change: SheetChange,
  ) {
    super();
  }
}

@CommandHandler(ChangeSheet)
export class ChangeSheetHandler implements ICommandHandler<ChangeSheet> {
  constructor(
    private readonly writer: GameWriter,
    private readonly officials: Officials,
  ) {}

  execute({ caller, gameId, change }: ChangeSheet): Promise<Refusable<Game>> {
    const intend = async ({ setup, version }: GameState): Promise<Intent> => {
      if (!(await this.officials.mayOfficiate(caller, setup))) return refuse('forbidden');
      return version === change.expectedVersion ? change.commands : refuse('version-conflict');
    };
    return this.writer.change(caller, gameId, intend, change.playedOn);
  }
}
