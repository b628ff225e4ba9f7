import type { Division, PlayerId, Round, Table, UnplayedKind } from '../division.js';
import { placedSeats, playingSeats, unplayedOf, type PlacedSeat } from '../table.js';
import { awardFor, type ScoringRules } from './scoring-rules.js';

export interface Tally {
  readonly wins: number;
  readonly losses: number;
  readonly spread: number;
}

interface AtTable {
  readonly table: number;
  /** 1 started. Left out when the record does not say. */
  readonly seat?: number;
}

type Outcome = Tally &
  (
    | (AtTable & { kind: 'game'; score: number; place: number; opponents: PlacedSeat[] })
    | (AtTable & { kind: 'pending'; opponents: { player: PlayerId }[] })
    | { kind: UnplayedKind | 'missed' }
  );

/** One round of a player's card. `spread` is after the cap and before the `penalty`. */
export type CardEntry = Outcome & { readonly round: number; readonly penalty: number };

const NOTHING: Tally = { wins: 0, losses: 0, spread: 0 };

/** Each entrant's card, with an entry for every round. */
export function cardsOf(division: Division, rules: ScoringRules): Map<PlayerId, CardEntry[]> {
  const cards = new Map(division.entrants.map(({ id }): [PlayerId, CardEntry[]] => [id, []]));
  division.rounds.forEach((round, at) => {
    const outcomes = outcomesOf(round, rules);
    const penalties = new Map<PlayerId, number>();
    for (const { player, spread } of round.penalties ?? []) {
      penalties.set(player, (penalties.get(player) ?? 0) + spread);
    }
    for (const [player, card] of cards) {
      const outcome = outcomes.get(player) ?? { kind: 'missed', ...NOTHING };
      card.push({ round: at + 1, penalty: penalties.get(player) ?? 0, ...outcome });
    }
  });
  return cards;
}

function outcomesOf(round: Round, rules: ScoringRules): Map<PlayerId, Outcome> {
  const outcomes = new Map(round.tables.flatMap((table, at) => outcomesAt(table, at + 1, rules)));
  for (const unplayed of unplayedOf(round)) {
    const { wins, spread } = awardFor(unplayed, rules);
    outcomes.set(unplayed.player, { kind: unplayed.kind, wins, losses: 1 - wins, spread });
  }
  return outcomes;
}

function outcomesAt(table: Table, number: number, rules: ScoringRules): [PlayerId, Outcome][] {
  const placed = placedSeats(table);
  const playing = playingSeats(table).map(({ player }) => ({ player }));
  return playing.map(({ player }, at) => {
    const where = { table: number, ...(table.starterUnknown ? {} : { seat: at + 1 }) };
    const own = placed[at];
    if (own === undefined) {
      const opponents = playing.toSpliced(at, 1);
      return [player, { kind: 'pending', ...where, ...NOTHING, opponents }];
    }
    const opponents = placed.toSpliced(at, 1);
    const tally = tallyOfGame(own, opponents, rules);
    const { score, place } = own;
    return [player, { kind: 'game', ...where, ...tally, score, place, opponents }];
  });
}

/** Pairwise wins over the number of opponents, and the score less the opponents' mean. */
function tallyOfGame(own: PlacedSeat, opponents: PlacedSeat[], rules: ScoringRules): Tally {
  const cap = rules.spreadCap ?? Infinity;
  const wins = sumOf(opponents, ({ place }) => pairwiseWin(own.place, place)) / opponents.length;
  const spread = sumOf(opponents, (other) => marginOver(other, own, rules)) / opponents.length;
  return { wins, losses: 1 - wins, spread: Math.max(-cap, Math.min(cap, spread)) };
}

function marginOver(other: PlacedSeat, own: PlacedSeat, { lostGameSpread }: ScoringRules): number {
  const margin = own.score - other.score;
  const goesAgainstPlaces = margin * (other.place - own.place) < 0;
  return goesAgainstPlaces && lostGameSpread === 'no-gain' ? 0 : margin;
}

export function pairwiseWin(place: number, otherPlace: number): number {
  return (1 + Math.sign(otherPlace - place)) / 2;
}

// Halves, thirds and hundredths are all whole numbers of these.
const PARTS = 1200;

/** Exact for the fractions that tables of three and four give, so that equal records are equal. */
export function sumOf<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((sum, item) => sum + Math.round(valueOf(item) * PARTS), 0) / PARTS;
}
