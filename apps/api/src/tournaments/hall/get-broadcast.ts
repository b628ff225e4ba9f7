import type { TableBroadcast } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import { isOver, replayGame, type GameState } from '@istaka/rules';
import { gameAt, tableAt, type TableAddress } from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { GAME, delayedSteps, type StoredGame } from '../../games/index.js';
import {
  Database,
  SharedReads,
  SharedStream,
  refuse,
  type Refusable,
} from '../../platform/index.js';
import { TournamentSnapshots } from '../tournament-snapshots.js';

const KEPT_EVENTS = 20_000;

interface WatchedGame {
  readonly stored: StoredGame;
  readonly state: GameState;
  /** By the delay of the racks. */
  readonly answers: Map<number | null, TableBroadcast>;
}

/** A table's score sheet for its audience, who all get the same answer. */
export class GetBroadcast extends Query<Refusable<TableBroadcast>> {
  constructor(
    readonly id: string,
    readonly at: TableAddress,
  ) {
    super();
  }
}

@QueryHandler(GetBroadcast)
export class GetBroadcastHandler implements IQueryHandler<GetBroadcast> {
  private readonly games = new SharedReads<WatchedGame>({
    refresh: (id, known) => this.refresh(id, known),
    sizeOf: ({ state }) => state.version,
    maxSize: KEPT_EVENTS,
  });

  constructor(
    private readonly snapshots: TournamentSnapshots,
    private readonly store: EventStore,
    private readonly database: Database,
  ) {}

  async execute({ id, at }: GetBroadcast): Promise<Refusable<TableBroadcast>> {
    const state = (await this.snapshots.find(id))?.state;
    const [game, broadcast] = state ? [gameAt(state, at), tableAt(state, at)?.broadcast] : [];
    if (!game || !broadcast) return refuse('not-found');
    const [{ gameId, entrants }, { rackDelay }] = [game, broadcast];
    const watched = await this.games.get(gameId);
    if (!watched) return { rackDelay, entrants, gameId: null, over: false, steps: [] };

    const answer = watched.answers.get(rackDelay) ?? {
      ...{ rackDelay, entrants, gameId },
      over: isOver(watched.state),
      steps: delayedSteps(watched.stored, watched.state, rackDelay),
    };
    watched.answers.set(rackDelay, answer);
    return answer;
  }

  private async refresh(id: string, known: WatchedGame | undefined): Promise<WatchedGame | null> {
    const { manager } = this.database;
    if (known && (await manager.existsBy(SharedStream, { id, version: known.state.version }))) {
      return known;
    }
    const stored = await this.store.read(GAME, id);
    return stored && { stored, state: replayGame(stored.events), answers: new Map() };
  }
}
