import {
  NO_RATING_RULES,
  careersIn,
  evolveRatingRules,
  initialRatingsOfPeople,
  type Aliases,
  type Career,
  type Pool,
  type RatedGame,
  type RatingHistory,
  type RatingRulesEvent,
} from '@istaka/rating';
import type { EventLeaf, GameLeaf } from '@istaka/record';
import {
  evolveTournament,
  type StampedTournamentEvent,
  type TournamentState,
} from '@istaka/tournament';
import {
  listPublishedSchema,
  mergeEventSchema,
  ratingRulesEventSchema,
  type LoggedList,
  type MergeEvent,
} from './leaf-schemas.js';

export interface Placed<Value> {
  /** In the log. */
  readonly index: number;
  /** In milliseconds. */
  readonly time: number;
  readonly value: Value;
}

/** A change is dated before it is stored, so it may reach the log after one that is this much later. */
export const LONGEST_COMMIT_MS = 10 * 60_000;

function place<Value>(index: number, { time }: { time: string }, value: Value): Placed<Value> {
  return { index, time: Date.parse(time), value };
}

function before<Value>(size: number, placed: readonly Placed<Value>[]): Value[] {
  return placed.filter(({ index }) => index < size).map(({ value }) => value);
}

function aliasesAfter(events: readonly MergeEvent[]): Aliases {
  const into = new Map<string, string>();
  for (const { type, data } of events) {
    if (type === 'MergeUndone') into.delete(data.playerId);
    else into.set(data.playerId, data.into);
  }
  // An honest log has no circle of merges. In any other, this must still end.
  const remaining = (id: string, steps: number): string => {
    const next = into.get(id);
    return next && steps > 0 ? remaining(next, steps - 1) : id;
  };
  return new Map([...into.keys()].map((id) => [id, remaining(id, into.size)]));
}

function ratedGameIn(leaf: GameLeaf): RatedGame | null {
  const { rated, voidReason, result, players, origin, gameKind } = leaf;
  if (!rated || voidReason || !result) return null;
  const { playedOn, recordingNumber, places } = result;
  const originId = origin?.id ?? null;
  return { playedOn, recordingNumber, players, places, originId, online: gameKind === 'online' };
}

/** From the whole log, and kept until it grows. */
interface WorkedOut {
  readonly history: RatingHistory;
  readonly initialRatings: ReadonlyMap<string, number>;
  readonly careers: Map<Pool | null, ReadonlyMap<string, Career>>;
}

/** What the log says: its games, tournaments, people, ratings and lists. It throws on a leaf that cannot be. */
export class Ledger {
  readonly tournaments = new Map<string, TournamentState>();
  /** Each tournament as it was last finished, unless that was before the log. */
  readonly finishes = new Map<string, Placed<TournamentState>>();
  readonly lists = new Map<string, Placed<LoggedList>>();
  private readonly games = new Map<string, Placed<GameLeaf>[]>();
  private readonly merges: Placed<MergeEvent>[] = [];
  private readonly ratingRules: Placed<RatingRulesEvent>[] = [];
  private readonly versions = new Map<string, number>();
  private latest: WorkedOut | null = null;

  add(index: number, leaf: GameLeaf | EventLeaf): void {
    this.latest = null;
    if (leaf.kind === 'game') this.addGame(index, leaf);
    else this.addEvent(index, leaf);
  }

  get gameIds(): string[] {
    return [...this.games.keys()];
  }

  /** As it stands. */
  game(id: string): GameLeaf | undefined {
    return this.games.get(id)?.at(-1)?.value;
  }

  /** Oldest first. */
  leavesOf(gameId: string): GameLeaf[] {
    return before(Infinity, this.games.get(gameId) ?? []);
  }

  /** As the first `size` entries have it. */
  gameAt(size: number, id: string): GameLeaf | undefined {
    return this.games.get(id)?.findLast(({ index }) => index < size)?.value;
  }

  placesOfGames(ids: Iterable<string>): Placed<GameLeaf>[] {
    return [...ids].flatMap((id) => this.games.get(id) ?? []);
  }

  /** The leaves that a rating can depend on, in no order. */
  ratingLeaves(): Placed<unknown>[] {
    const results = this.placesOfGames(this.games.keys()).filter(({ value }) => value.result);
    return [...results, ...this.merges, ...this.ratingRules];
  }

  /** Everyone who has played, been merged, or been given a rating. */
  playerIds(): string[] {
    const ids = new Set(this.history().rules.initialRatings.keys());
    for (const { value } of this.merges) ids.add(value.data.playerId);
    for (const id of this.games.keys()) this.game(id)?.players.forEach((each) => ids.add(each));
    return [...ids];
  }

  personOf(playerId: string): string {
    return this.history().aliases.get(playerId) ?? playerId;
  }

  history(): RatingHistory {
    return this.workedOut().history;
  }

  initialRatingOf(person: string): number | undefined {
    return this.workedOut().initialRatings.get(person);
  }

  /** From the first `size` entries alone. */
  historyAt(size: number): RatingHistory {
    const games: RatedGame[] = [];
    for (const id of this.games.keys()) {
      const leaf = this.gameAt(size, id);
      const game = leaf && ratedGameIn(leaf);
      if (game) games.push(game);
    }
    const rules = before(size, this.ratingRules).reduce(evolveRatingRules, NO_RATING_RULES);
    return { games, rules, aliases: aliasesAfter(before(size, this.merges)) };
  }

  careers(pool: Pool | null): ReadonlyMap<string, Career> {
    const { history, careers } = this.workedOut();
    const ofPool = careers.get(pool) ?? careersIn(history, { pool });
    careers.set(pool, ofPool);
    return ofPool;
  }

  private workedOut(): WorkedOut {
    if (this.latest) return this.latest;
    const history = this.historyAt(Infinity);
    const initialRatings = initialRatingsOfPeople(history.rules, history.aliases);
    this.latest = { history, initialRatings, careers: new Map() };
    return this.latest;
  }

  private addGame(index: number, leaf: GameLeaf): void {
    const earlier = this.game(leaf.id);
    if (earlier && leaf.head.version <= earlier.head.version)
      throw new Error(`it takes game ${leaf.id} back to an earlier version`);
    if (earlier && (leaf.seedHash !== earlier.seedHash || leaf.gameKind !== earlier.gameKind))
      throw new Error(`game ${leaf.id} was opened with another commitment, or as another kind`);
    this.games.set(leaf.id, [...(this.games.get(leaf.id) ?? []), place(index, leaf, leaf)]);
  }

  private addEvent(index: number, leaf: EventLeaf): void {
    const { kind, id, version } = leaf;
    if (version <= (this.versions.get(id) ?? 0))
      throw new Error(`it takes ${kind} ${id} back to an earlier version`);
    this.versions.set(id, version);
    switch (kind) {
      case 'merge':
        return void this.merges.push(place(index, leaf, mergeEventSchema.parse(leaf)));
      case 'rating-rules':
        return void this.ratingRules.push(place(index, leaf, ratingRulesEventSchema.parse(leaf)));
      case 'rating-list':
        if (this.lists.has(id)) throw new Error(`it changes list ${id}, which was published`);
        return void this.lists.set(id, place(index, leaf, listPublishedSchema.parse(leaf).data));
      case 'tournament':
        return this.addTournamentEvent(index, leaf);
    }
  }

  private addTournamentEvent(index: number, leaf: EventLeaf): void {
    // A false event can only make this or the standings throw, and both are caught.
    const event = leaf as unknown as StampedTournamentEvent;
    const state = evolveTournament(this.tournaments.get(leaf.id) ?? null, event);
    this.tournaments.set(leaf.id, state);
    if (event.type === 'TournamentFinished' && !leaf.backFilled)
      this.finishes.set(leaf.id, place(index, leaf, state));
  }
}
