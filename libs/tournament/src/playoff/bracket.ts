import { disqualifiedIn, type Division, type PlayerId } from '../division.js';
import type { ScoringRules } from '../standings/scoring-rules.js';
import { playersOf } from '../table.js';
import { layoutOf, type Slot, type Source } from './layout.js';
import { leaderOf, scoreOfMatch, type MatchScore, type Verdict } from './match.js';
import { matchAmong, qualifyingRounds, type MatchName, type PlayoffDraw } from './playoff.js';

/** `sides` has fewer than two while a player is not known yet. */
export interface Match extends Slot, MatchScore {
  /** A published round has seated it, so its players no longer follow the results. */
  readonly isPaired: boolean;
  /** Whom the results put into it. */
  readonly due: readonly PlayerId[];
}

export interface Bracket extends PlayoffDraw {
  readonly firstRound: number;
  readonly matches: readonly Match[];
  readonly champion: PlayerId | null;
  /** Every match is decided, that for third place included. */
  readonly complete: boolean;
}

type Lineups = ReadonlyMap<MatchName, readonly PlayerId[]>;

/** The playoff as it stands, or null if it has not begun. `draw` stands in for the rounds' own. */
export function bracketOf(
  division: Division,
  rules: ScoringRules,
  draw: PlayoffDraw | undefined = division.rounds.findLast(({ playoff }) => playoff)?.playoff,
): Bracket | null {
  const format = rules.playoff;
  if (!format || !draw) return null;
  const { seeds, absent, overruled } = draw;
  const lineups: Lineups = new Map(
    division.rounds
      .flatMap(({ playoff }) => playoff?.matches ?? [])
      .flatMap(({ name, players, annulled }) => (annulled ? [] : [[name, players] as const])),
  );
  const withdrawn = new Set(
    division.entrants.flatMap(({ id, withdrawn }) => (withdrawn ? id : [])),
  );
  const disqualified = disqualifiedIn(division);
  const layout = layoutOf(seeds.length, format.thirdPlace ?? false);

  const matches: Match[] = [];
  const byResults: Outcome[] = [];
  for (const slot of layout) {
    const sourced = (outcomes: readonly Outcome[]): PlayerId[] =>
      slot.sources.flatMap((source) => playerFrom(source, seeds, outcomes) ?? []);
    const known = lineups.get(slot.name) ?? sourced(matches);
    const players = seeds.filter((seed) => known.includes(seed));
    const score = scoreOfMatch(division, slot.name, players, rules, format);
    const pairedOn = winnerAsPaired(slot.name, players, layout, lineups);
    const earned =
      walkover(score, disqualified, pairedOn) ??
      score.verdict ??
      walkover(score, withdrawn, pairedOn);
    const verdict: Verdict | null =
      pairedOn && pairedOn !== earned?.winner ? { winner: pairedOn, decidedBy: 'pairing' } : earned;
    const due = sourced(byResults);
    byResults.push({ name: slot.name, sides: score.sides, verdict: earned });
    matches.push({ ...slot, ...score, verdict, isPaired: lineups.has(slot.name), due });
  }
  const winner = matches.find(({ name }) => name === 'final')?.verdict?.winner;
  return {
    ...{ seeds, absent, overruled, matches },
    firstRound: qualifyingRounds(division.rounds) + 1,
    champion: winner === undefined || disqualified.has(winner) ? null : winner,
    complete: matches.every(({ verdict }) => verdict),
  };
}

type Outcome = Pick<Match, 'name' | 'sides' | 'verdict'>;

function playerFrom(
  source: Source,
  seeds: readonly PlayerId[],
  outcomes: readonly Outcome[],
): PlayerId | undefined {
  if ('seed' in source) return seeds[source.seed - 1];
  const { sides = [], verdict } = outcomes.find(({ name }) => name === source.from) ?? {};
  if (!verdict) return undefined;
  const isWanted = (player: PlayerId): boolean =>
    (player === verdict.winner) === (source.as === 'winner');
  return sides.map(({ player }) => player).find(isWanted);
}

/** Whom a later match that is paired already takes to have won this one. */
function winnerAsPaired(
  match: MatchName,
  players: readonly PlayerId[],
  layout: readonly Slot[],
  lineups: Lineups,
): PlayerId | undefined {
  for (const { name, sources } of layout) {
    const source = sources.find((each) => 'from' in each && each.from === match);
    const seated = players.find((player) => lineups.get(name)?.includes(player));
    if (!source || !('as' in source) || !seated) continue;
    return source.as === 'winner' ? seated : players.find((player) => player !== seated);
  }
  return undefined;
}

/** Whoever withdraws concedes a match that is still open, and whoever is disqualified any match. */
function walkover(
  score: MatchScore,
  withdrawn: ReadonlySet<PlayerId>,
  pairedOn: PlayerId | undefined,
): Verdict | null {
  const present = score.sides.filter(({ player }) => !withdrawn.has(player));
  if (score.sides.length < 2 || present.length === 2) return null;
  const winner = present[0]?.player ?? pairedOn ?? leaderOf(score);
  return winner === undefined ? null : { winner, decidedBy: 'walkover' };
}

/**
 * The playoff's players, best first. Those who went out at one stage are in order of seeding, as are
 * those still in. An open match for a place counts for whoever leads it.
 */
export function playoffOrder({ seeds, matches }: Bracket): PlayerId[] {
  const bestPlace = new Map<PlayerId, number>();
  for (const match of matches) {
    const winner = match.verdict?.winner ?? (match.stage === 3 ? leaderOf(match) : undefined);
    if (winner === undefined || (!match.verdict && match.games.length === 0)) continue;
    for (const { player } of match.sides) {
      if (player !== winner) bestPlace.set(player, match.losersPlace);
    }
  }
  return seeds.toSorted((a, b) => (bestPlace.get(a) ?? 1) - (bestPlace.get(b) ?? 1));
}

/** The division as if no match had been played. The others' games stay, at their tables. */
export function withoutMatches(division: Division): Division {
  const rounds = division.rounds.map(({ playoff, ...round }) => ({
    ...round,
    tables: round.tables.map((table) =>
      matchAmong(playoff, playersOf(table)) ? { seats: [] } : table,
    ),
  }));
  return { ...division, rounds };
}
