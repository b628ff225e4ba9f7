import type { Division, PlayerId } from '../division.js';
import { asOfRound, standingsOf, type Standing } from '../standings/standings.js';
import { missingResults } from '../table.js';
import { drawOf } from './byes.js';
import { clubmatesIn } from './clubmates.js';
import { historyOf, type History } from './history.js';
import { kingOfTheHill } from './king-of-the-hill.js';
import { mixedTables, tablesInRankOrder } from './large-tables.js';
import type { Bye, Draw, PairingOutcome, PairingRefusal, PairingRequest } from './pairing.js';
import { partedTables } from './parting.js';
import { openPlayOf } from './open-play.js';
import { prizeRace } from './prize-race/prize-race.js';
import { roundRobin } from './round-robin.js';
import { everyoneIn, faultsOf, warningsOf } from './seating.js';
import { inOrderOfPlay } from './starts.js';
import { swiss } from './swiss.js';

/** Pairs the round after the division's last. The same input always gives the same pairing. */
export function pairRound(division: Division, request: PairingRequest): PairingOutcome {
  if (division.entrants.filter(({ withdrawn }) => !withdrawn).length < 2) {
    return { ok: false, code: 'too-few-players' };
  }
  const { tables = [], byes = [], resting = [] } = request.pinned ?? {};
  const pinned = { tables, byes, resting };
  const faults = faultsOf(division, pinned).filter(({ code }) => code !== 'not-seated');
  if (faults.length > 0) return { ok: false, code: 'wrong-pinning', faults };

  const history = historyOf(division.rounds);
  const draw = drawBySystem(division, new Set(everyoneIn(pinned)), history, request);
  if ('code' in draw) return { ok: false, ...draw };

  const byeReasons = [
    ...byes.map((player): Bye => ({ player, reason: 'chosen-by-director' })),
    ...draw.byes,
  ];
  const seating = {
    tables: [...tables, ...draw.tables],
    byes: byeReasons.map(({ player }) => player),
    resting: [...resting, ...(draw.resting ?? [])],
  };
  const warnings = request.system === 'double-round-robin' ? [] : warningsOf(seating, history);
  const gibsonized = draw.gibsonized ?? [];
  const race = draw.race && { race: draw.race };
  return { ok: true, pairing: { ...seating, byeReasons, gibsonized, warnings, ...race } };
}

function drawBySystem(
  division: Division,
  pinned: Set<PlayerId>,
  history: History,
  request: PairingRequest,
): Draw | PairingRefusal {
  const {
    system,
    tableSize = 2,
    firstRound = 1,
    standingsAfter = division.rounds.length,
  } = request;
  if (system === 'round-robin' || system === 'double-round-robin') {
    if (tableSize > 2) return { code: 'round-robin-needs-pairs' };
    const players = division.entrants.flatMap(({ id, withdrawn }) =>
      withdrawn || pinned.has(id) ? [] : [id],
    );
    const own = { ...division, rounds: division.rounds.slice(firstRound - 1) };
    const draw = roundRobin(own, players, system === 'round-robin' ? 1 : 2);
    if (draw) return draw;
    return pinned.size > 0
      ? { tables: [], byes: [], resting: players }
      : { code: 'round-robin-complete' };
  }

  if (system === 'prize-race' && tableSize > 2) return { code: 'prize-race-needs-pairs' };
  const basis = standingsAfter === 'latest' ? division : finishedPart(division, standingsAfter);
  if ('code' in basis) return basis;
  const active = standingsOf(basis, request.rules).filter(({ rank }) => rank !== null);
  const ranked = active.filter(({ player }) => !pinned.has(player));
  const open = openPlayOf(division, basis);
  const draw =
    system === 'prize-race'
      ? prizeRace(active, pinned, history, request, open)
      : drawByRank(ranked, history, request, open.rounds);
  return { ...draw, tables: seated(draw.tables, ranked, history, division.rounds.length) };
}

function finishedPart(division: Division, round: number): Division | PairingRefusal {
  if (!Number.isInteger(round) || round < 0 || round > division.rounds.length) {
    return { code: 'unknown-round', round };
  }
  const part = asOfRound(division, round);
  const missing = missingResults(part.rounds);
  const [first] = missing;
  if (!first) return part;
  const tables = missing.filter(({ round }) => round === first.round).map(({ table }) => table);
  return { code: 'results-missing', round: first.round, tables };
}

function drawByRank(
  ranked: Standing[],
  history: History,
  request: PairingRequest,
  unrankedRounds: number,
): Draw {
  const { system, tableSize = 2, avoidRematches, clubs = [] } = request;
  if (tableSize === 2) {
    if (system === 'swiss') return swiss(ranked, history, request);
    return kingOfTheHill(ranked, history, request, unrankedRounds);
  }
  const players = ranked.map(({ player }) => player);
  const areClubmates = clubs.length > 0 ? clubmatesIn(clubs) : undefined;
  const tables =
    system === 'swiss' || avoidRematches
      ? mixedTables(ranked, tableSize, history, areClubmates)
      : tablesInRankOrder(players, tableSize);
  const parted = areClubmates ? partedTables(tables, players, history, areClubmates) : tables;
  return drawOf(parted, ranked, history);
}

/** Numbers the tables by their best player, and gives each its order of play. */
function seated(
  tables: PlayerId[][],
  ranked: Standing[],
  history: History,
  roundsPaired: number,
): PlayerId[][] {
  const position = new Map(ranked.map(({ player }, at) => [player, at]));
  const byRank = (a = '', b = ''): number => (position.get(a) ?? 0) - (position.get(b) ?? 0);
  return tables
    .map((table) => table.toSorted(byRank))
    .sort(([a], [b]) => byRank(a, b))
    .map((table, at) => inOrderOfPlay(table, history, roundsPaired + at));
}
