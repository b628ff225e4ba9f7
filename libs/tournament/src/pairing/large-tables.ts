import type { PlayerId, TableSize } from '../division.js';
import type { AreClubmates } from './clubmates.js';
import type { Candidate } from './field.js';
import { pairsAmong, timesMet, type History } from './history.js';

const REPEAT = 1_000_000;
const CLUBMATES = 20_000;
const SWAPS_PER_PLAYER = 1500;
const MOST_SWAPS = 150_000;
/** How many tables away a player may be moved in one swap. */
const REACH = 6;

/** As few tables as will seat everyone, as even as can be: ten at tables of four are 4+3+3. */
export function tablesInRankOrder<T>(ranked: readonly T[], size: TableSize): T[][] {
  const waiting = [...ranked];
  const count = Math.ceil(ranked.length / size);
  return Array.from({ length: count }, (_, at) =>
    waiting.splice(0, Math.ceil(waiting.length / (count - at))),
  );
}

/** With `areClubmates`, a second search that also parts them is kept if it repeats no more. */
export function mixedTables(
  ranked: readonly Candidate[],
  size: TableSize,
  history: History,
  areClubmates?: AreClubmates,
): PlayerId[][] {
  const plain = searchedTables(ranked, size, history, () => false);
  if (!areClubmates) return plain;
  const parted = searchedTables(ranked, size, history, areClubmates);
  const rematches = (tables: PlayerId[][]): number =>
    tables.flatMap(pairsAmong).filter(([a, b]) => timesMet(history(a), b) > 0).length;
  return rematches(parted) <= rematches(plain) ? parted : plain;
}

/**
 * Repeats as few table-mates as a search by swaps can find, then parts clubmates, then keeps wins close.
 * No quick method is known to give the very fewest in a large field.
 */
function searchedTables(
  ranked: readonly Candidate[],
  size: TableSize,
  history: History,
  areClubmates: AreClubmates,
): PlayerId[][] {
  const pairCost = (a: Candidate, b: Candidate): number =>
    REPEAT * timesMet(history(a.player), b.player) ** 2 +
    CLUBMATES * Number(areClubmates(a.player, b.player)) +
    Math.round(4 * (a.wins - b.wins) ** 2);
  const seatCost = (player: Candidate, table: Candidate[], seat: number): number =>
    table.reduce((sum, mate, at) => (at === seat ? sum : sum + pairCost(player, mate)), 0);

  const tables = tablesInRankOrder(ranked, size);
  const random = fixedSequence();
  const pick = (count: number): number => Math.floor(random() * count);
  const swaps = Math.min(MOST_SWAPS, SWAPS_PER_PLAYER * ranked.length);
  let cost = 0;
  let best = { cost, tables: tables.map((table) => [...table]) };

  for (let swap = 0; swap < swaps; swap++) {
    const at = pick(tables.length);
    const [one, other] = [tables[at], tables[at + 1 + pick(Math.min(REACH, tables.length))]];
    if (!one || !other) continue;
    const [i, j] = [pick(one.length), pick(other.length)];
    const [a, b] = [one[i], other[j]];
    if (!a || !b) continue;
    const change =
      seatCost(b, one, i) + seatCost(a, other, j) - seatCost(a, one, i) - seatCost(b, other, j);
    // Annealing: a swap for the worse is sometimes taken, less and less, and not in the last third.
    const heat = REPEAT * Math.max(0, 1 - (1.5 * swap) / swaps) ** 2;
    if (change > -heat * Math.log(random())) continue;
    [one[i], other[j]] = [b, a];
    cost += change;
    if (cost < best.cost) best = { cost, tables: tables.map((table) => [...table]) };
  }
  return best.tables.map((table) => table.map(({ player }) => player));
}

/**
 * Park and Miller's generator from a fixed seed: the same input gives the same tables.
 * It is part of the pairing system, since `seededRandom` in its place would seat people otherwise.
 */
function fixedSequence(): () => number {
  const modulus = 2 ** 31 - 1;
  let state = 1;
  return () => (state = (state * 48_271) % modulus) / modulus;
}
