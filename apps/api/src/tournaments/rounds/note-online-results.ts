import { isRefusal, type Reaction } from '@istaka/event-store';
import type { GameEvent, GameState } from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { GAME, GAMES_QUEUE, SharedGame } from '../../games/index.js';
import {
  JobDefinition,
  SWEEP_LIMIT,
  rowsOf,
  type JobHandler,
  type Refusal,
} from '../../platform/index.js';
import { TournamentWriter } from '../tournament-writer.js';
import { TournamentEntity } from '../tournament.entity.js';

const FOLLOW_TOURNAMENT = new JobDefinition<{ tournamentId: string }>(
  'follow-tournament',
  GAMES_QUEUE,
);

/** A score sheet or a ruling has ended it. A slip ends and settles at once, through the tournament. */
function endsWithoutSlip({ ending }: GameState, events: readonly GameEvent[]): boolean {
  return ending
    ? events[0]?.type === 'GameSettled'
    : events.some(({ type, data }) => type === 'GameVoided' && data.reason === 'ruling');
}

/** A game tells its tournament that it is over. */
export const NOTE_ENDED_GAMES: Reaction<GameState, GameEvent> = {
  aggregate: GAME,
  react(_, state, events) {
    const { setup } = state;
    if (setup.origin?.kind !== 'tournament') return [];
    const hasEnded =
      setup.kind === 'online'
        ? events.some(({ type }) => type === 'GameSettled' || type === 'GameVoided')
        : endsWithoutSlip(state, events);
    return hasEnded ? [FOLLOW_TOURNAMENT.request({ tournamentId: setup.origin.id })] : [];
  },
};

/** Records the no-shows of online games, and the rounds that their results have completed. */
export class NoteOnlineResults extends Command<Refusal | null> {
  constructor(readonly id: string) {
    super();
  }
}

export const FOLLOW_TOURNAMENT_HANDLER: JobHandler<{ tournamentId: string }> = {
  job: FOLLOW_TOURNAMENT,
  command: ({ tournamentId }) => new NoteOnlineResults(tournamentId),
  /** Those with a no-show to record, or with every result of their open rounds in. */
  findUndone: (manager) =>
    rowsOf(
      manager
        .createQueryBuilder(TournamentEntity, 'tournament')
        .innerJoin(SharedGame, 'game', 'game.id = ANY(tournament.awaitedGames)')
        .select('tournament.id', 'tournamentId')
        .where(`tournament.awaitedGames <> '{}'`)
        .groupBy('tournament.id')
        .having(
          `bool_and(game.status IN ('settled', 'void')) OR bool_or(game.voidReason = 'lapsed')`,
        )
        .limit(SWEEP_LIMIT),
      z.object({ tournamentId: z.string() }),
    ),
};

@CommandHandler(NoteOnlineResults)
export class NoteOnlineResultsHandler implements ICommandHandler<NoteOnlineResults> {
  constructor(private readonly writer: TournamentWriter) {}

  async execute({ id }: NoteOnlineResults): Promise<Refusal | null> {
    const answer = await this.writer.change({ caller: null, id, duty: null }, () => ({
      type: 'note-no-shows',
    }));
    // A game may end, or be ruled on, after its tournament has closed.
    const isClosed = (code: string): boolean =>
      code === 'tournament-finished' || code === 'tournament-cancelled';
    return isRefusal(answer) && !isClosed(answer.code) ? answer : null;
  }
}
