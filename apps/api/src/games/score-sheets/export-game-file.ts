import { EventStore } from '@istaka/event-store';
import { writeGcg, type GcgDialect } from '@istaka/formats';
import {
  currentScores,
  isEndingEntry,
  isOver,
  replayGame,
  sheetOfGame,
  standingRemedies,
  type GameState,
} from '@istaka/rules';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Roster, type Audience } from '../../people/index.js';
import { refuse, type Refusable } from '../../platform/index.js';
import { GAME } from '../game.aggregate.js';

/** GCG has no line for a resignation or a ruling, so the description says what the lines cannot. */
function describe(state: GameState): string | undefined {
  const facts = [
    ...state.leavers.map((seat) => `Player ${String(seat + 1)} left the game.`),
    ...(state.voided ? ['The game is void.'] : []),
    ...(standingRemedies(state).length > 0
      ? [`After rulings the scores are ${currentScores(state).join(', ')}.`]
      : []),
  ];
  return facts.length > 0 ? facts.join(' ') : undefined;
}

export class ExportGameFile extends Query<Refusable<string>> {
  constructor(
    readonly audience: Audience,
    readonly gameId: string,
    readonly dialect: GcgDialect,
  ) {
    super();
  }
}

@QueryHandler(ExportGameFile)
export class ExportGameFileHandler implements IQueryHandler<ExportGameFile> {
  constructor(
    private readonly store: EventStore,
    private readonly roster: Roster,
  ) {}

  async execute({ audience, gameId, dialect }: ExportGameFile): Promise<Refusable<string>> {
    const stored = await this.store.read(GAME, gameId);
    if (!stored) return refuse('not-found');
    const state = replayGame(stored.events);
    if (!isOver(state)) return refuse('game-not-ended');
    const { players, tileSet, kind } = state.setup;
    const entries = sheetOfGame(stored.events);
    if (kind === 'score-only' && entries.length === 0) return refuse('no-moves');

    const names = await this.roster.names(players, audience);
    const game = {
      tileSet,
      players: players.map((id) => ({ nick: names[id] ?? id, name: names[id] ?? id })),
      entries,
      finished: entries.some(isEndingEntry),
      id: `istaka ${gameId}`,
      description: describe(state),
    };
    return writeGcg(game, dialect);
  }
}
