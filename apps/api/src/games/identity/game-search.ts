import { GAME_KINDS, ORIGIN_KINDS, currentScores } from '@istaka/rules';
import { IsNull, Not, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { SharedPlayer, renamedPlayers } from '../../people/index.js';
import { rowsOf, type Features } from '../../platform/index.js';
import type { GameStream } from '../game.aggregate.js';
import { GameEntity, GameSeatEntity } from '../game.entity.js';
import { ResultEntity } from '../results/result.entity.js';
import { identityOf } from '../results/results.projection.js';
import { knownGameOf, type KnownGame } from './known-game.js';
import { RowMatcher } from './row-matching.js';
import {
  ReportIndex,
  daysToSearch,
  peopleKeys,
  resultKeys,
  type PersonOf,
  type Report,
} from './same-game.js';
import { TOURNAMENT_DAYS } from './tournament-days.js';

// Few enough that their days and people leave out most of a long history.
const REPORTS_A_QUERY = 1000;

const ids = z.array(z.string());
const scores = z.array(z.int());
const factsSchema = z.object({
  gameId: z.string(),
  playedOn: z.string(),
  recordingNumber: z.number(),
  void: z.boolean(),
  players: ids,
  scores,
  copyOf: z.string().nullable(),
  enteredAsRated: z.boolean(),
  earlier: z.array(z.object({ players: ids, scores, until: z.string() })).nullable(),
  apartFrom: ids.nullable(),
  kind: z.enum(GAME_KINDS),
  origin: z
    .object({ kind: z.enum(ORIGIN_KINDS), id: z.string(), round: z.int().nullable() })
    .nullable(),
  withdrawn: z.boolean(),
  holdings: z.record(z.string(), z.boolean()).nullable(),
});

// Rated and unrated results each have an index of their own.
const ON_DAYS = `(result.rated AND result.playedOn = ANY(:days)
  OR NOT result.rated AND result.playedOn = ANY(:days) OR result.originId = ANY(:tournaments))`;
const AMONG_PLAYERS = `(result.players[1] = ANY(:players) AND result.players[2] = ANY(:players)
  OR result.earlier IS NOT NULL)`;

function playersOf({ versions }: Report): readonly string[] {
  return versions.length > 1 ? versions.flatMap(({ players }) => players) : versions[0].players;
}

/** Looks for stored games by who played them and when, with the merges as they stood at its start. */
export class GameSearch {
  readonly personOf: PersonOf = (id) => this.merged.get(id) ?? id;

  private constructor(
    private readonly manager: EntityManager,
    private readonly merged: ReadonlyMap<string, string>,
    private readonly startsOn: ReadonlyMap<string, string>,
  ) {}

  static async begin(manager: EntityManager, features: Features): Promise<GameSearch> {
    const merged = await manager.find(SharedPlayer, {
      select: { id: true, personId: true },
      where: { mergedInto: Not(IsNull()) },
    });
    return new GameSearch(
      manager,
      new Map(merged.map(({ id, personId }) => [id, personId])),
      await features.adapterOf(TOURNAMENT_DAYS)(manager),
    );
  }

  /** A game that has ended, as its stream has it, which may not be stored yet. */
  inStream({ id: gameId, state }: GameStream): KnownGame {
    const { setup, ending, voided } = state;
    if (!ending) throw new Error(`Game ${gameId} has not ended`);
    const { kind, origin, players } = setup;
    const result = { gameId, players, scores: currentScores(state), void: voided !== null };
    const rest = { kind, origin, withdrawn: voided === 'withdrawn', holdings: null };
    return knownGameOf({ ...ending, ...result, ...identityOf(state), ...rest }, this.startsOn);
  }

  withIds(gameIds: readonly string[]): Promise<KnownGame[]> {
    return this.read(this.results().where('result.gameId = ANY(:gameIds)', { gameIds }));
  }

  ofPlayers(playerIds: readonly string[]): Promise<KnownGame[]> {
    const onSeat = 'seat.gameId = result.gameId AND seat.playerId = ANY(:playerIds)';
    return this.read(this.results().innerJoin(GameSeatEntity, 'seat', onSeat, { playerIds }));
  }

  /** These games, and all that are or might be reports of the same ones, however indirectly. */
  async withTwins(games: readonly KnownGame[]): Promise<KnownGame[]> {
    const all = new Map(games.map((game) => [game.id, game]));
    for (let latest = [...all.values()]; latest.length > 0;) {
      const index = new ReportIndex((game) => resultKeys(game, this.personOf), latest);
      const near = (await this.near(latest)).filter(({ id }) => !all.has(id));
      const twins = near.filter((game) => index.sameOccasionAs(game).length > 0);
      const found = [...twins, ...(await this.markedWith(latest))];
      latest = found.filter((game) => !all.has(game.id) && all.set(game.id, game));
    }
    return [...all.values()];
  }

  /** Gives, for each of these games, the others with its people, scores and day, the oldest first. */
  async twinsOfEach(games: readonly KnownGame[]): Promise<(game: KnownGame) => KnownGame[]> {
    const index = new ReportIndex(
      (each) => resultKeys(each, this.personOf),
      await this.near(games),
    );
    return (game) =>
      index
        .sameOccasionAs(game)
        .filter(({ id }) => id !== game.id)
        .sort((a, b) => a.recordingNumber - b.recordingNumber);
  }

  /** For the rows of a results file. A name that is nobody's yet has the empty id. */
  async matcherFor(importId: string, rows: readonly Report[]): Promise<RowMatcher> {
    const renamed = [...(await renamedPlayers(this.manager))];
    const erased = new Set(renamed.flatMap(([id, person]) => (person ? [] : id)));
    const mayBeStored = rows.filter((row) => erased.size > 0 || !playersOf(row).includes(''));
    return new RowMatcher(await this.near(mayBeStored, erased), importId, this.personOf, erased);
  }

  /** At least the games of the same people on about the same days, unless they were withdrawn. */
  private async near(
    reports: readonly Report[],
    erased: ReadonlySet<string> = new Set(),
  ): Promise<KnownGame[]> {
    const byDay = reports.toSorted(
      ({ days: [a = ''] }, { days: [b = ''] }) => Number(a > b) - Number(a < b),
    );
    const found = new Map<string, KnownGame>();
    for (let start = 0; start < byDay.length; start += REPORTS_A_QUERY) {
      const some = byDay.slice(start, start + REPORTS_A_QUERY);
      const games = await this.read(this.onDaysAmongPlayersOf(some, erased));
      if (games.length === 0) continue;
      const keys = new Set(some.flatMap((report) => peopleKeys(report, this.personOf)));
      const isNear = (game: KnownGame): boolean =>
        peopleKeys(game, this.personOf).some((key) => keys.has(key)) ||
        playersOf(game).some((id) => erased.has(id));
      for (const game of games)
        if (game.standing !== 'withdrawn' && isNear(game)) found.set(game.id, game);
    }
    return [...found.values()];
  }

  private onDaysAmongPlayersOf(
    reports: readonly Report[],
    erased: ReadonlySet<string>,
  ): SelectQueryBuilder<ResultEntity> {
    const days = new Set(daysToSearch(reports));
    const people = new Set(reports.flatMap(playersOf).filter(Boolean).map(this.personOf));
    const aliases = [...this.merged].flatMap(([id, person]) => (people.has(person) ? id : []));
    const tournaments = [...this.startsOn].flatMap(([id, day]) => (days.has(day) ? id : []));
    return this.results()
      .where(ON_DAYS, { days: [...days], tournaments })
      .andWhere(AMONG_PLAYERS, { players: [...people, ...aliases, ...erased] });
  }

  /** Their originals and their copies, which an undone merge may have made other games. */
  private markedWith(games: readonly KnownGame[]): Promise<KnownGame[]> {
    return this.read(
      this.results().where('result.gameId = ANY(:originals) OR result.copyOf = ANY(:ids)', {
        originals: games.flatMap(({ copyOf }) => copyOf ?? []),
        ids: games.map(({ id }) => id),
      }),
    );
  }

  private results(): SelectQueryBuilder<ResultEntity> {
    const holdings = `(SELECT json_object_agg(import_id, holds) FROM holdings
      WHERE holdings.game_id = result.game_id)`;
    return this.manager
      .createQueryBuilder(ResultEntity, 'result')
      .innerJoin(GameEntity, 'game', 'game.id = result.gameId')
      .select(['void', 'players', 'scores', 'earlier', 'kind'])
      .addSelect('result.gameId', 'gameId')
      .addSelect(`to_char(result.playedOn, 'YYYY-MM-DD')`, 'playedOn')
      .addSelect('CAST(result.recordingNumber AS float8)', 'recordingNumber')
      .addSelect('result.copyOf', 'copyOf')
      .addSelect('result.enteredAsRated', 'enteredAsRated')
      .addSelect('result.apartFrom', 'apartFrom')
      .addSelect(`view -> 'origin'`, 'origin')
      .addSelect('game.withdrawn', 'withdrawn')
      .addSelect(holdings, 'holdings');
  }

  private async read(results: SelectQueryBuilder<ResultEntity>): Promise<KnownGame[]> {
    return (await rowsOf(results, factsSchema)).map((facts) => knownGameOf(facts, this.startsOn));
  }
}
