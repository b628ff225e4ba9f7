import { sumOf } from '../standings/cards.js';
import { rankedBy, type Ranked } from './ranked.js';

export interface TeamMember {
  readonly entrant: number;
  readonly club: string | null;
  readonly wins: number;
  readonly spread: number;
}

export interface Team {
  readonly club: string;
  readonly wins: number;
  readonly spread: number;
  /** The members whose results count, best first. */
  readonly counted: readonly number[];
  readonly members: number;
}

/** By the wins, and then the spread, of each club's best members. A smaller club counts whom it has. */
export function teamStandings(players: readonly TeamMember[], size: number): Ranked<Team>[] {
  const clubs = new Map<string, TeamMember[]>();
  for (const player of rankedBy(players, ({ wins, spread }) => [wins, spread])) {
    if (player.club !== null) clubs.set(player.club, [...(clubs.get(player.club) ?? []), player]);
  }
  const teams = [...clubs].map(([club, members]) => {
    const best = members.slice(0, size);
    return {
      club,
      wins: sumOf(best, ({ wins }) => wins),
      spread: sumOf(best, ({ spread }) => spread),
      counted: best.map(({ entrant }) => entrant),
      members: members.length,
    };
  });
  return rankedBy(teams, ({ wins, spread }) => [wins, spread]);
}
