import type { OnModuleDestroy } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import type { ServerResponse } from 'node:http';
import { Any } from 'typeorm';
import { AppendNotices, Database, Log, StreamsAppended, Ticker } from '../platform/index.js';
import { gameFor } from './game-view.js';
import { GameEntity } from './game.entity.js';
import { readGame, type SignedGame } from './get-game.js';

const POLL_MS = 200;
const TIME_MS = 15_000;
// A viewer this far behind is dropped. It reconnects and is sent the game as it then stands.
const MAX_UNSENT_BYTES = 256 * 1024;

interface Viewer {
  readonly playerId: string | null;
  readonly response: ServerResponse;
  version: number;
}

const timeMessage = (): string => `event: time\ndata: ${JSON.stringify(new Date())}\n\n`;

/** Server-sent events. Each carries the whole game, so a viewer that returns has missed nothing. */
@EventsHandler(StreamsAppended)
export class LiveViewers implements IEventHandler<StreamsAppended>, OnModuleDestroy {
  private readonly audiences = new Map<string, { version: number; viewers: Set<Viewer> }>();
  private tickers: Ticker[] | null = null;
  private stopped = false;

  constructor(
    private readonly database: Database,
    private readonly notices: AppendNotices,
    private readonly log: Log,
  ) {}

  watch(game: SignedGame, playerId: string | null, response: ServerResponse): void {
    if (response.destroyed || this.stopped) return void response.destroy();
    // A notice can be lost, and on PGlite none comes from another process, so it polls too.
    this.tickers ??= [
      new Ticker('Watching games', POLL_MS, this.log, () => this.poll()),
      new Ticker('Sending the time', TIME_MS, this.log, () => Promise.resolve(this.sendTime())),
    ];
    const { id, version } = game.view;
    const viewer = { playerId, response, version: 0 };
    const audience = this.audiences.get(id) ?? { version, viewers: new Set() };
    audience.version = Math.min(audience.version, version);
    audience.viewers.add(viewer);
    this.audiences.set(id, audience);
    response.on('close', () => {
      audience.viewers.delete(viewer);
      if (audience.viewers.size === 0) this.audiences.delete(id);
    });
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    response.write(`retry: 1000\n${timeMessage()}`);
    this.send(game, [viewer]);
  }

  handle({ streamIds }: StreamsAppended): void {
    for (const id of streamIds.filter((each) => this.audiences.has(each))) {
      this.refresh(id).catch((error: unknown) => this.log.error('A live update failed', error));
    }
  }

  async onModuleDestroy(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.tickers?.map((ticker) => ticker.stop()) ?? []);
    for (const { response } of this.everyone()) response.end();
    this.audiences.clear();
  }

  private everyone(): Viewer[] {
    return [...this.audiences.values()].flatMap(({ viewers }) => [...viewers]);
  }

  private sendTime(): void {
    const message = timeMessage();
    for (const { response } of this.everyone()) response.write(message);
  }

  private async poll(): Promise<void> {
    if (this.audiences.size === 0) return;
    const games = await this.database.manager.find(GameEntity, {
      select: { id: true, version: true },
      where: { id: Any([...this.audiences.keys()]) },
    });
    const moved = games.filter(
      ({ id, version }) => version > (this.audiences.get(id)?.version ?? version),
    );
    await Promise.all(moved.map(({ id }) => this.refresh(id)));
    await this.notices.listen();
  }

  private async refresh(id: string): Promise<void> {
    const game = await readGame(this.database, id);
    const audience = this.audiences.get(id);
    if (!game || !audience) return;
    audience.version = game.view.version;
    this.send(game, audience.viewers);
  }

  private send(game: SignedGame, viewers: Iterable<Viewer>): void {
    const { version, seats } = game.view;
    const messageFor = (playerId: string | null): Buffer => {
      const data = JSON.stringify(gameFor(playerId, game, game.receipt));
      return Buffer.from(`event: game\nid: ${String(version)}\ndata: ${data}\n\n`);
    };
    const forSpectators = messageFor(null);
    for (const viewer of viewers) {
      if (viewer.version >= version) continue;
      viewer.version = version;
      const plays = seats.some((seat) => seat.playerId === viewer.playerId);
      viewer.response.write(plays ? messageFor(viewer.playerId) : forSpectators);
      if (viewer.response.writableLength > MAX_UNSENT_BYTES) viewer.response.destroy();
    }
  }
}
