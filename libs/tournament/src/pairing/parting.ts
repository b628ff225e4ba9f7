// Parts the clubmates of a seating that was made without regard to clubs. Nobody is moved to a
// table with someone whom they have met.
import type { PlayerId } from '../division.js';
import type { AreClubmates } from './clubmates.js';
import { timesMet, type History } from './history.js';
import { cheapestMatching, DEFAULT_WINDOW } from './matching.js';

const NEW_REMATCH = 2 ** 40;
const CLUBMATES = 2 ** 24;
/** How many tables away a player may be moved in one swap. */
const REACH = 64;

/** Pairs in rank order, paired again with the fewest clubmates and then the least gaps in rank. */
export function partedPairs(
  pairs: readonly PlayerId[][],
  history: History,
  areClubmates: AreClubmates,
): PlayerId[][] {
  const players = pairs.flat();
  const shareClub = (a: number, b: number): boolean => areClubmates(players[a], players[b]);
  const isRepeat = (a: number, b: number): boolean =>
    Math.floor(a / 2) !== Math.floor(b / 2) &&
    timesMet(history(players[a] ?? ''), players[b] ?? '') > 0;
  const cost = (a: number, b: number): number =>
    NEW_REMATCH * Number(isRepeat(a, b)) +
    CLUBMATES * Number(shareClub(a, b)) +
    Math.min(b - a, 256) ** 2;
  const field = { size: players.length, endsInBye: false, areLevel: () => true };
  return cheapestMatching(
    { ...field, cost, isRepeat, areClubmates: shareClub },
    DEFAULT_WINDOW,
  ).map((pair) => pair.flatMap((slot) => players[slot] ?? []));
}

/** Makes the swap between the nearest ranks that parts clubmates, for as long as there is one. */
export function partedTables(
  seated: readonly PlayerId[][],
  ranked: readonly PlayerId[],
  history: History,
  areClubmates: AreClubmates,
): PlayerId[][] {
  const tables = seated.map((table) => [...table]);
  const rankOf = new Map(ranked.map((player, at) => [player, at]));
  const clubmates = (player: PlayerId, others: PlayerId[]): number =>
    others.filter((other) => areClubmates(player, other)).length;
  const isStranger = (player: PlayerId, others: PlayerId[]): boolean =>
    others.every((other) => timesMet(history(player), other) === 0);

  const swapsFor = (table: PlayerId[], at: number): { distance: number; make: () => void }[] =>
    table.flatMap((player, seat) => {
      const mates = table.toSpliced(seat, 1);
      if (clubmates(player, mates) === 0) return [];
      const near = tables.slice(Math.max(0, at - REACH), at + REACH + 1);
      return near.flatMap((other) =>
        other.flatMap((incomer, otherSeat) => {
          const hosts = other.toSpliced(otherSeat, 1);
          const before = clubmates(player, mates) + clubmates(incomer, hosts);
          const after = clubmates(player, hosts) + clubmates(incomer, mates);
          if (other === table || after >= before) return [];
          if (!isStranger(player, hosts) || !isStranger(incomer, mates)) return [];
          const distance = Math.abs((rankOf.get(player) ?? 0) - (rankOf.get(incomer) ?? 0));
          const make = (): void => {
            [table[seat], other[otherSeat]] = [incomer, player];
          };
          return { distance, make };
        }),
      );
    });

  // Each swap leaves fewer clubmates together, so this ends.
  for (let hasSwapped = true; hasSwapped;) {
    hasSwapped = false;
    for (const [at, table] of tables.entries()) {
      const [nearest] = swapsFor(table, at).sort((a, b) => a.distance - b.distance);
      nearest?.make();
      hasSwapped ||= nearest !== undefined;
    }
  }
  return tables;
}
