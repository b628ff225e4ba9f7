import type { Division, PlayerId, Table } from '../division.js';
import { cardsOf, sumOf } from '../standings/cards.js';
import type { ScoringRules } from '../standings/scoring-rules.js';
import { playersOf } from '../table.js';
import { matchAmong, samePlayers, type MatchName, type PlayoffRules } from './playoff.js';

export interface MatchGame {
  readonly round: number;
  readonly table: number;
  /** In order of play. */
  readonly seats: Table['seats'];
}

export interface MatchSide {
  readonly player: PlayerId;
  readonly points: number;
  readonly spread: number;
}

export interface Verdict {
  readonly winner: PlayerId;
  /** `walkover`: the other has withdrawn. `pairing`: they were paired on, against the results. */
  readonly decidedBy: 'games' | 'spread' | 'seed' | 'walkover' | 'pairing';
}

export interface MatchScore {
  /** The better seed first. */
  readonly sides: readonly MatchSide[];
  /** Those that count, and any that is awaited. A void game is not among them. */
  readonly games: readonly MatchGame[];
  readonly verdict: Verdict | null;
}

/** How the games of a match stand. `players` has the better seed first. */
export function scoreOfMatch(
  { rounds }: Division,
  name: MatchName,
  players: readonly PlayerId[],
  rules: ScoringRules,
  format: PlayoffRules,
): MatchScore {
  let sides = players.map((player) => ({ player, points: 0, spread: 0 }));
  const games: MatchGame[] = [];
  let finished = 0;
  for (const [at, { playoff, tables }] of rounds.entries()) {
    const paired = matchAmong(playoff, players);
    if (paired?.name !== name || paired.annulled) continue;
    const index = tables.findIndex((table) => samePlayers(playersOf(table), players));
    const table = tables[index];
    if (!table) continue;
    games.push({ round: at + 1, table: index + 1, seats: table.seats });
    const earned = earnedAt(table, rules);
    if (earned.length === 0) continue;
    sides = sides.map(({ player, ...before }) => {
      const both = [before, ...earned.filter((side) => side.player === player)];
      const [points, spread] = [sumOf(both, (s) => s.points), sumOf(both, (s) => s.spread)];
      return { player, points, spread };
    });
    // An amendment can leave a later game without a purpose.
    const verdict = verdictOf(sides, format.bestOf - ++finished, format);
    if (verdict) return { sides, games, verdict };
  }
  return { sides, games, verdict: null };
}

/** A forfeit loses the game, whatever it is worth in the standings. Empty while it is awaited. */
function earnedAt(table: Table, rules: ScoringRules): MatchSide[] {
  const entrants = playersOf(table).map((id) => ({ id, name: '' }));
  const cards = cardsOf({ name: '', entrants, rounds: [{ tables: [table], unplayed: [] }] }, rules);
  return [...cards].flatMap(([player, [entry]]) => {
    if (!entry || entry.kind === 'pending') return [];
    const points = entry.kind === 'game' ? entry.wins : Number(entry.kind === 'forfeit-win');
    return { player, points, spread: entry.spread };
  });
}

function verdictOf(
  [better, worse]: readonly MatchSide[],
  gamesLeft: number,
  { whenLevel = 'spread' }: PlayoffRules,
): Verdict | null {
  if (!better || !worse) return null;
  const ahead = (by: number): PlayerId => (by > 0 ? better : worse).player;
  const [lead, left] = [better.points - worse.points, Math.max(0, gamesLeft)];
  if (Math.abs(lead) > left) return { winner: ahead(lead), decidedBy: 'games' };
  const bySeed = { winner: better.player, decidedBy: 'seed' } as const;
  // The worse seed could at best draw level, which would not be enough.
  if (whenLevel === 'seed') return lead === left ? bySeed : null;
  if (left > 0 || whenLevel === 'extra-game') return null;
  const spread = better.spread - worse.spread;
  return spread === 0 ? bySeed : { winner: ahead(spread), decidedBy: 'spread' };
}

/** Who is ahead on points, and between equals the better seed. */
export function leaderOf({ sides }: Pick<MatchScore, 'sides'>): PlayerId | undefined {
  return sides.toSorted((a, b) => b.points - a.points)[0]?.player;
}

/** The better seed starts the first game, and then they take turns. */
export function nextOrderOfPlay({ sides, games }: MatchScore): PlayerId[] {
  const last = games.at(-1);
  return last ? playersOf(last).toReversed() : sides.map(({ player }) => player);
}
