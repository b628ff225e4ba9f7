import { sumOf } from '../standings/cards.js';
import { rankedBy, type Ranked } from './ranked.js';

export interface SeasonRules {
  /** For first place, second place and so on. */
  readonly points: readonly number[];
  /** For each place beyond those. */
  readonly otherPoints: number;
  /** `in-order`: a division's places follow those of the one before. `each`: each has a first place. */
  readonly divisions: 'in-order' | 'each';
  /** How many of a player's events count. Null is all. */
  readonly bestOf: number | null;
  readonly qualifiers: number;
  /** Nobody qualifies with fewer events. */
  readonly minEvents: number;
}

export interface SeasonEvent {
  /** Multiplies its points. */
  readonly weight: number;
  /** Each division's ranked players, best first. Empty until the event is over. */
  readonly divisions: readonly (readonly { readonly playerId: string; readonly rank: number }[])[];
}

export interface SeasonResult {
  /** Its position in the season, from 1. */
  readonly event: number;
  readonly place: number;
  readonly points: number;
  readonly counts: boolean;
}

export interface SeasonStanding {
  readonly playerId: string;
  readonly points: number;
  readonly results: readonly SeasonResult[];
  /** `tied`: level with others, for fewer places than they are. */
  readonly qualifies: 'yes' | 'tied' | 'no';
}

type Placing = Omit<SeasonResult, 'counts'>;

/** By player. Those who share a place share the points of the places that they cover. */
function placingsAt(
  { weight, divisions }: SeasonEvent,
  event: number,
  rules: SeasonRules,
): Map<string, Placing> {
  const placings = new Map<string, Placing>();
  let above = 0;
  for (const players of divisions) {
    // Whoever played no game is left out but holds a place, so the players cannot just be counted.
    let lastPlace = above;
    for (const { playerId, rank } of players) {
      const place = above + rank;
      const covered = players
        .filter((other) => other.rank === rank)
        .map((_, at) => rules.points[place + at - 1] ?? rules.otherPoints);
      const points = (weight * sumOf(covered, Number)) / covered.length;
      lastPlace = place + covered.length - 1;
      // Two entries of one person, who were merged since, are one result.
      if (!placings.has(playerId)) placings.set(playerId, { event, place, points });
    }
    if (rules.divisions === 'in-order') above = lastPlace;
  }
  return placings;
}

/** By the points that count, and then by the best single result, the second best, and so on. */
export function seasonStandings(
  events: readonly SeasonEvent[],
  rules: SeasonRules,
): Ranked<SeasonStanding>[] {
  const played = new Map<string, Placing[]>();
  for (const [at, event] of events.entries()) {
    for (const [playerId, placing] of placingsAt(event, at + 1, rules))
      played.set(playerId, [...(played.get(playerId) ?? []), placing]);
  }
  const totals = [...played].map(([playerId, placings]) => {
    const best = placings
      .toSorted((a, b) => b.points - a.points)
      .slice(0, rules.bestOf ?? Infinity);
    const results = placings.map((placing) => ({ ...placing, counts: best.includes(placing) }));
    return { playerId, points: sumOf(best, ({ points }) => points), results };
  });
  const ranked = rankedBy(totals, ({ points, results }) => [
    points,
    ...results.map((result) => result.points).sort((a, b) => b - a),
  ]);

  const eligible = ranked.filter(({ results }) => results.length >= rules.minEvents);
  const cut = eligible[rules.qualifiers - 1]?.rank ?? (rules.qualifiers > 0 ? Infinity : 0);
  const isTied = eligible[rules.qualifiers]?.rank === cut;
  return ranked.map((player) => {
    if (player.results.length < rules.minEvents || player.rank > cut)
      return { ...player, qualifies: 'no' };
    return { ...player, qualifies: isTied && player.rank === cut ? 'tied' : 'yes' };
  });
}
