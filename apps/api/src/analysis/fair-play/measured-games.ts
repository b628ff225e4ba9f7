import { EventStore, isRefusal } from '@istaka/event-store';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import type { PlayedGame } from '../../games/index.js';
import { Database } from '../../platform/index.js';
import { Engine } from '../queue/engine.js';
import { readFinished } from '../reviews/reviewable.js';
import { GameFiguresEntity } from './game-figures.entity.js';

export type FiguresByGame = ReadonlyMap<string, GameFiguresEntity['figures']>;

@Injectable()
export class MeasuredGames {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly engine: Engine,
  ) {}

  /** Of those games that were measured as they now stand. */
  async figuresOf(games: readonly PlayedGame[]): Promise<FiguresByGame> {
    const versions = new Map(games.map(({ id, version }) => [id, version]));
    const where = { gameId: Any([...versions.keys()]) };
    const rows = await this.database.manager.findBy(GameFiguresEntity, where);
    const current = rows.filter(({ gameId, version }) => versions.get(gameId) === version);
    return new Map(current.map(({ gameId, figures }) => [gameId, figures]));
  }

  /** False if the process began to stop first. */
  async measure(gameId: string): Promise<boolean> {
    const finished = await readFinished(this.store, gameId);
    if (isRefusal(finished)) return true;
    const { state, game } = finished;
    const seats =
      typeof game === 'string'
        ? []
        : await this.engine.answer<'figures'>({ ...game, kind: 'figures' });
    if (seats === 'stopped') return false;
    const figures = Object.fromEntries(
      state.setup.players.flatMap((id, seat) => {
        const own = seats === 'failed' ? null : seats[seat];
        return own ? [[id, own] as const] : [];
      }),
    );
    await this.database.manager.save(GameFiguresEntity, {
      gameId,
      version: state.version,
      figures,
    });
    return true;
  }
}
