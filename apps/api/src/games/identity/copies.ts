import { EventStore, type Unit } from '@istaka/event-store';
import { isCalledOff, type GameCommand } from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import {
  Database,
  Features,
  SERVICE,
  Shutdown,
  deletesFrom,
  throwIfRefused,
  type Refusal,
} from '../../platform/index.js';
import { GameWriter } from '../game-writer.js';
import { GAME, type GameStream } from '../game.aggregate.js';
import { GameSearch } from './game-search.js';
import { UncheckedGamesEntity } from './identity.entity.js';
import type { KnownGame } from './known-game.js';
import { originalsOf } from './originals.js';

const CHECKED = deletesFrom(UncheckedGamesEntity);
const BATCH_SIZE = 500;

function markOf(original: string | null): GameCommand {
  return original ? { type: 'mark-copy', of: original } : { type: 'unmark-copy' };
}

/** Sees to it that of all the stored reports of one real game, one counts. */
@Injectable()
export class Copies {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly features: Features,
    private readonly writer: GameWriter,
    private readonly shutdown: Shutdown,
  ) {}

  search(): Promise<GameSearch> {
    return GameSearch.begin(this.database.manager, this.features);
  }

  /** The oldest other game that counts and has the same people, scores and day. */
  async sameAs(stream: GameStream): Promise<string | null> {
    const twins = await this.twinsOf(stream);
    return twins.find(({ standing, copyOf }) => standing === 'counts' && !copyOf)?.id ?? null;
  }

  /** Stores an official's word that a game is none of those that it looks like. */
  async setApart(stream: GameStream): Promise<Refusal | null> {
    const { copyOf } = stream.state;
    const twins = (await this.twinsOf(stream)).map(({ id }) => id);
    const from = [...new Set([...(copyOf ? [copyOf] : []), ...twins])];
    return this.writer.decide(stream, [{ type: 'set-apart', from }]);
  }

  /** Marks games that are settled in this unit, so that a copy is not rated even for a moment. */
  async markNew(streams: readonly GameStream[]): Promise<void> {
    const search = await this.search();
    const games = new Map(streams.map((stream) => [search.inStream(stream), stream]));
    const originals = originalsOf(await search.withTwins([...games.keys()]), search.personOf);
    for (const [game, stream] of games) {
      const original = originals.get(game);
      if (original) throwIfRefused(await this.writer.decide(stream, [markOf(original)]));
    }
  }

  /** Works off the unchecked games. The caller holds `oneLongComparisonAtATime`. */
  async checkAll(): Promise<void> {
    while (!this.shutdown.begun) {
      const unchecked = await this.database.manager.find(UncheckedGamesEntity, {
        order: { id: 'ASC' },
        take: BATCH_SIZE,
      });
      if (unchecked.length === 0) return;
      throwIfRefused(await this.store.execute(SERVICE, (unit) => this.check(unit, unchecked)));
    }
  }

  private async twinsOf(stream: GameStream): Promise<KnownGame[]> {
    const search = await this.search();
    const game = search.inStream(stream);
    return (await search.twinsOfEach([game]))(game);
  }

  /** A game that changes meanwhile is unchecked again, so a mark made from old facts does not last. */
  private async check(unit: Unit, unchecked: readonly UncheckedGamesEntity[]): Promise<void> {
    const search = await this.search();
    const games = await search.withTwins([
      ...(await search.withIds(unchecked.flatMap(({ gameId }) => gameId ?? []))),
      ...(await search.ofPlayers(unchecked.flatMap(({ playerId }) => playerId ?? []))),
    ]);
    const changes = new Map(
      [...originalsOf(games, search.personOf)].flatMap(([{ id, copyOf }, original]) =>
        original === copyOf ? [] : [[id, original] as const],
      ),
    );
    for (const stream of await unit.openAll(GAME, [...changes.keys()])) {
      if (isCalledOff(stream.state)) continue;
      throwIfRefused(await this.writer.decide(stream, [markOf(changes.get(stream.id) ?? null)]));
    }
    unit.write(...unchecked.map(({ id }) => CHECKED.row({ id })));
  }
}
