import type { Division, PlayerId } from '../division.js';
import type { ScoringRules } from '../standings/scoring-rules.js';
import { missingResults, playersOf } from '../table.js';
import { bracketOf } from './bracket.js';
import { nextOrderOfPlay } from './match.js';
import { matchAmong, type PlayoffDraw, type PlayoffRound } from './playoff.js';
import { canBeSeeds, playoffSizeFor, qualifiersOf } from './qualifying.js';

export type PlayoffRefusal =
  | { readonly code: 'too-few-players' | 'playoff-complete' | 'wrong-seeds' }
  | { readonly code: 'results-missing'; readonly round: number; readonly tables: number[] };

/**
 * The next game of every open match of the earliest stage that has one, each in order of play.
 * `chosen` replaces the seeds that the standings give, in the playoff's first round only.
 */
export function nextPlayoffRound(
  division: Division,
  rules: ScoringRules,
  chosen?: readonly PlayerId[],
): PlayoffRound | PlayoffRefusal {
  const begun = bracketOf(division, rules);
  const awaited = refusalToGoOn(division, begun !== null);
  if (awaited) return awaited;
  if (begun && chosen) return { code: 'wrong-seeds' };
  const draw = begun ?? firstDraw(division, rules, chosen);
  if ('code' in draw) return draw;

  const open = bracketOf(division, rules, draw)?.matches.filter(({ verdict }) => !verdict) ?? [];
  const matches = open
    .filter(({ stage }) => stage === open[0]?.stage)
    .map((match) => ({ name: match.name, players: nextOrderOfPlay(match) }));
  const { seeds, absent, overruled } = draw;
  return matches.length > 0 ? { seeds, absent, overruled, matches } : { code: 'playoff-complete' };
}

/** The draw needs every result. After it, a slow game among the others holds up no match. */
function refusalToGoOn({ rounds }: Division, hasBegun: boolean): PlayoffRefusal | null {
  const missing = missingResults(rounds).filter(({ round, table }) => {
    const { playoff, tables = [] } = rounds[round - 1] ?? {};
    return !hasBegun || matchAmong(playoff, playersOf(tables[table - 1] ?? { seats: [] }));
  });
  const round = missing[0]?.round;
  if (round === undefined) return null;
  const tables = missing.flatMap((each) => (each.round === round ? each.table : []));
  return { code: 'results-missing', round, tables };
}

function firstDraw(
  division: Division,
  rules: ScoringRules,
  chosen: readonly PlayerId[] | undefined,
): PlayoffDraw | PlayoffRefusal {
  const size = playoffSizeFor(division, rules);
  if (size === 0) return { code: 'too-few-players' };
  const absent = division.entrants.flatMap(({ id, withdrawn }) => (withdrawn ? id : []));
  const { seeds: due } = qualifiersOf(division, rules, size, absent);
  if (!chosen) return { seeds: due, absent, overruled: [] };
  if (!canBeSeeds(division, chosen, size)) return { code: 'wrong-seeds' };
  return { seeds: chosen, absent, overruled: [{ about: 'seeds', due }] };
}
