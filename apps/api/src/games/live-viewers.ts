import { MAX_STREAMED_GAMES } from '@istaka/contracts';
import { EventStore } from '@istaka/event-store';
import type { OnModuleDestroy } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import type { ServerResponse } from 'node:http';
import { Any } from 'typeorm';
import { AppendNotices, Database, Log, StreamsAppended, Ticker } from '../platform/index.js';
import { gameFor } from './game-view.js';
import { GAME } from './game.aggregate.js';
import { GameEntity } from './game.entity.js';
import { readGame, type SignedGame } from './get-game.js';
import { messageOf } from './stream-messages.js';
import { StreamedReplay } from './streamed-replay.js';

const POLL_MS = 200;
const TIME_MS = 15_000;
// A viewer this far behind is dropped. It reconnects and is sent the game as it then stands.
const MAX_UNSENT_BYTES = 256 * 1024;

interface Connection {
  readonly playerId: string | null;
  readonly response: ServerResponse;
}

/** Is sent the whole game each time. */
interface Viewer extends Connection {
  version: number;
}

/** Is sent what changed in the replay. */
interface Follower extends Connection {
  shown: StreamedReplay;
}

interface Audience {
  /** Nobody in it has an older one. */
  version: number;
  readonly viewers: Set<Viewer>;
  readonly followers: Set<Follower>;
}

const timeMessage = (): Buffer => messageOf('time', new Date().toISOString());

function write({ response }: Connection, message: Buffer): void {
  response.write(message);
  if (response.writableLength > MAX_UNSENT_BYTES) response.destroy();
}

/** Server-sent events. A stream starts with its games as they stand, so a gap always shows. */
@EventsHandler(StreamsAppended)
export class LiveViewers implements IEventHandler<StreamsAppended>, OnModuleDestroy {
  private readonly audiences = new Map<string, Audience>();
  private readonly responses = new Set<ServerResponse>();
  private tickers: Ticker[] | null = null;
  private stopped = false;

  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly notices: AppendNotices,
    private readonly log: Log,
  ) {}

  watch(game: SignedGame, playerId: string | null, response: ServerResponse): void {
    if (!this.open(response)) return;
    const viewer = { playerId, response, version: 0 };
    this.join(game.view, viewer, ({ viewers }) => viewers);
    response.write(timeMessage());
    this.send(game, [viewer]);
  }

  async readReplays(ids: readonly string[]): Promise<StreamedReplay[]> {
    const games = await this.store.readMany(GAME, [...new Set(ids)]);
    return games.map((stored) => new StreamedReplay(stored));
  }

  follow(
    replays: readonly StreamedReplay[],
    playerId: string | null,
    response: ServerResponse,
  ): void {
    if (!this.open(response)) return;
    response.write(messageOf('hello', { playerId, ids: replays.map(({ id }) => id) }));
    response.write(timeMessage());
    for (const shown of replays) {
      this.join(shown, { playerId, response, shown }, ({ followers }) => followers);
      response.write(shown.messageAfter(shown, playerId));
    }
  }

  handle({ streamIds }: StreamsAppended): void {
    for (const id of streamIds.filter((each) => this.audiences.has(each))) {
      this.refresh(id).catch((error: unknown) => this.log.error('A live update failed', error));
    }
  }

  async onModuleDestroy(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.tickers?.map((ticker) => ticker.stop()) ?? []);
    for (const response of this.responses) response.end();
    this.audiences.clear();
  }

  private open(response: ServerResponse): boolean {
    if (response.destroyed || this.stopped) {
      response.destroy();
      return false;
    }
    // A notice can be lost, and on PGlite none comes from another process, so it polls too.
    this.tickers ??= [
      new Ticker('Watching games', POLL_MS, this.log, () => this.poll()),
      new Ticker('Sending the time', TIME_MS, this.log, () => Promise.resolve(this.sendTime())),
    ];
    this.responses.add(response);
    response.setMaxListeners(response.getMaxListeners() + MAX_STREAMED_GAMES);
    response.on('close', () => this.responses.delete(response));
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    response.write('retry: 1000\n');
    return true;
  }

  private join<Member extends Connection>(
    { id, version }: { id: string; version: number },
    member: Member,
    groupOf: (audience: Audience) => Set<Member>,
  ): void {
    const audience = this.audiences.get(id) ?? {
      version,
      viewers: new Set(),
      followers: new Set(),
    };
    audience.version = Math.min(audience.version, version);
    groupOf(audience).add(member);
    this.audiences.set(id, audience);
    member.response.on('close', () => {
      groupOf(audience).delete(member);
      if (audience.viewers.size + audience.followers.size === 0) this.audiences.delete(id);
    });
  }

  private sendTime(): void {
    const message = timeMessage();
    for (const response of this.responses) response.write(message);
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
    const { viewers, followers } = this.audiences.get(id) ?? {};
    const [game, [replay]] = await Promise.all([
      viewers?.size ? readGame(this.database, id) : null,
      followers?.size ? this.readReplays([id]) : [],
    ]);
    const audience = this.audiences.get(id);
    if (!audience) return;
    if (game) this.send(game, audience.viewers);
    if (replay) this.sendChange(replay, audience.followers);
    // Whoever joined meanwhile, or was read a moment earlier, is left to the next poll.
    let oldest = Infinity;
    for (const { version } of audience.viewers) oldest = Math.min(oldest, version);
    for (const { shown } of audience.followers) oldest = Math.min(oldest, shown.version);
    audience.version = oldest;
  }

  private send(game: SignedGame, viewers: Iterable<Viewer>): void {
    const { version, seats } = game.view;
    const messageFor = (playerId: string | null): Buffer =>
      messageOf('game', gameFor(playerId, game, game.receipt), version);
    const forSpectators = messageFor(null);
    for (const viewer of viewers) {
      if (viewer.version >= version) continue;
      viewer.version = version;
      const plays = seats.some((seat) => seat.playerId === viewer.playerId);
      write(viewer, plays ? messageFor(viewer.playerId) : forSpectators);
    }
  }

  private sendChange(replay: StreamedReplay, followers: Iterable<Follower>): void {
    for (const follower of followers) {
      if (follower.shown.version >= replay.version) continue;
      write(follower, replay.messageAfter(follower.shown, follower.playerId));
      follower.shown = replay;
    }
  }
}
