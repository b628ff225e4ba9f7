import { betweenPeople, type Aliases } from './people.js';
import type { Pool } from './pools.js';
import { poolOf, type RatingRules } from './rating-rules.js';
import { RatingRun, type Career, type PlacedGame } from './rating-run.js';

export interface RatedGame extends PlacedGame {
  readonly recordingNumber: number;
  /** The id of the tournament or import that it came from. */
  readonly originId: string | null;
  readonly online: boolean;
}

/** Everything that ratings follow from. */
export interface RatingHistory {
  /** In any order. */
  readonly games: readonly RatedGame[];
  readonly aliases: Aliases;
  readonly rules: RatingRules;
}

export interface HistoryPart {
  /** Null is every game. */
  readonly pool: Pool | null;
  /** The last day that counts. */
  readonly asOf?: string;
}

type GameOrder = Pick<RatedGame, 'playedOn' | 'recordingNumber'>;

export function inRatingOrder(one: GameOrder, other: GameOrder): number {
  if (one.playedOn !== other.playedOn) return one.playedOn < other.playedOn ? -1 : 1;
  return one.recordingNumber - other.recordingNumber;
}

/** By person, of everyone who has a rated game in that part of the history. */
export function careersIn(
  { games, aliases, rules }: RatingHistory,
  { pool, asOf }: HistoryPart,
): Map<string, Career> {
  const run = new RatingRun(rules, aliases);
  const counts = (game: RatedGame): boolean =>
    (asOf === undefined || game.playedOn <= asOf) && (!pool || poolOf(rules, game) === pool);
  for (const stored of games.filter(counts).sort(inRatingOrder)) {
    const game = betweenPeople(stored, aliases);
    if (game) run.rate(game);
  }
  return run.careers;
}
