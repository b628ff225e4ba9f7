import type { Division, PlayerId, Round, Unplayed } from '../division.js';
import { historyOf, pairsAmong, type History } from './history.js';
import type { PairingWarning, Seating, SeatingFault } from './pairing.js';

export interface SeatingCheck {
  /** Any of these forbids the seating. */
  readonly faults: SeatingFault[];
  readonly warnings: PairingWarning[];
}

/** Checks a manual or edited seating of the round that follows the division's last. */
export function checkSeating(division: Division, seating: Seating): SeatingCheck {
  return {
    faults: faultsOf(division, seating),
    warnings: warningsOf(seating, historyOf(division.rounds)),
  };
}

/** The round as it is published, with no results yet. */
export function roundOf({ tables, byes }: Seating): Round {
  return {
    tables: tables.map((players) => ({ seats: players.map((player) => ({ player })) })),
    unplayed: byes.map((player): Unplayed => ({ player, kind: 'bye' })),
  };
}

export function everyoneIn({ tables, byes, resting = [] }: Seating): PlayerId[] {
  return [...tables.flat(), ...byes, ...resting];
}

export function faultsOf({ entrants }: Division, seating: Seating): SeatingFault[] {
  const faults = seating.tables.flatMap(({ length }, at): SeatingFault[] =>
    length < 2 || length > 4 ? [{ code: 'wrong-table-size', table: at + 1 }] : [],
  );
  const entrantOf = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const seated = new Set<PlayerId>();
  for (const player of everyoneIn(seating)) {
    const entrant = entrantOf.get(player);
    if (seated.has(player)) faults.push({ code: 'seated-twice', player });
    else if (!entrant) faults.push({ code: 'unknown-player', player });
    else if (entrant.withdrawn) faults.push({ code: 'withdrawn-player', player });
    seated.add(player);
  }
  for (const { id, withdrawn } of entrants) {
    if (!withdrawn && !seated.has(id)) faults.push({ code: 'not-seated', player: id });
  }
  return faults;
}

export function warningsOf({ tables, byes }: Seating, history: History): PairingWarning[] {
  const rematches = tables.flatMap(pairsAmong).map((players): PairingWarning => {
    return { code: 'rematch', players, rounds: history(players[0]).met.get(players[1]) ?? [] };
  });
  const repeatedByes = byes.map((player): PairingWarning => {
    return { code: 'repeated-bye', player, rounds: history(player).byes };
  });
  return [...rematches, ...repeatedByes].filter(({ rounds }) => rounds.length > 0);
}
