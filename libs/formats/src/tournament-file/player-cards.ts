import {
  DEFAULT_SCORING_RULES,
  standingsOf,
  type CardEntry,
  type Division,
  type Entrant,
  type PlayerId,
  type ScoringRules,
} from '@istaka/tournament';
import type { ExportLoss } from './file.js';

export interface PlayerCard {
  readonly entrant: Entrant;
  readonly card: readonly CardEntry[];
  /** The row of the round's opponent, from 1, or 0. */
  readonly opponents: number[];
}

/** What the row of each player in a `.t` or `.TOU` file is written from. */
export function playerCards(division: Division, rules: ScoringRules): PlayerCard[] {
  const cards = new Map(standingsOf(division, rules).map(({ player, card }) => [player, card]));
  const rows = new Map<PlayerId | undefined, number>(
    division.entrants.map(({ id }, at) => [id, at + 1]),
  );
  return division.entrants.map((entrant) => {
    const card = cards.get(entrant.id) ?? [];
    const opponents = card.map((entry) =>
      'opponents' in entry ? (rows.get(entry.opponents[0]?.player) ?? 0) : 0,
    );
    return { entrant, card, opponents };
  });
}

export function hasLargeTable({ rounds }: Division): boolean {
  return rounds.some(({ tables }) => tables.some(({ seats }) => seats.length > 2));
}

/** What neither a `.t` nor a `.TOU` file has a place for. */
export function lostOnCards(
  divisions: readonly Division[],
  { spreadCap, tieBreaks, playoff }: ScoringRules,
): Partial<Record<ExportLoss, boolean>> {
  return {
    'spread-cap': spreadCap !== undefined,
    'tie-breaks': tieBreaks.join() !== DEFAULT_SCORING_RULES.tieBreaks.join(),
    playoff: playoff !== undefined,
    clubs: divisions.some(({ entrants }) => entrants.some(({ club }) => club)),
    disqualifications: divisions.some(({ entrants }) => entrants.some((each) => each.disqualified)),
  };
}
