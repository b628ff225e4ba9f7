import type { TableGame } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { gameAt, type TournamentCommand } from '@istaka/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Officials, playsIn } from '../../games/index.js';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { TournamentGames } from '../tournament-games.js';
import { TournamentWriter } from '../tournament-writer.js';

/** Gives a table its game, or starts or ends its broadcast. Whoever may keep its sheet may do both. */
export class ChangeTable extends Command<Refusable<TableGame>> {
  constructor(
    readonly caller: Caller,
    readonly id: string,
    readonly command: Extract<TournamentCommand, { type: 'open-table' | 'set-broadcast' }>,
  ) {
    super();
  }
}

@CommandHandler(ChangeTable)
export class ChangeTableHandler implements ICommandHandler<ChangeTable> {
  constructor(
    private readonly writer: TournamentWriter,
    private readonly games: TournamentGames,
    private readonly officials: Officials,
  ) {}

  execute({ caller, id, command }: ChangeTable): Promise<Refusable<TableGame>> {
    return this.writer.within<TableGame>({ caller, id, duty: null }, async (open) => {
      const { unit, tournament } = open;
      const { state, version } = tournament;
      const game = gameAt(state, command);
      if (!game) return refuse('unknown-round');
      const players = await this.games.playersOf(state, game);
      const origin = { kind: 'tournament', id, round: game.round } as const;
      const opens = command.type === 'open-table';
      // A player needs the game for a dispute, but must have no say in when racks are shown.
      const may =
        (opens && playsIn(caller, { players })) ||
        (await this.officials.mayOfficiate(caller, { players, origin }));
      if (!may) return refuse('forbidden');

      const refusal = await this.writer.decide(open, command);
      if (refusal) return refusal;
      if (opens && tournament.version > version) {
        const created = await this.games.create(unit, id, state.rules, game, players, true);
        if (isRefusal(created)) return created;
      }
      return { gameId: game.gameId };
    });
  }
}
