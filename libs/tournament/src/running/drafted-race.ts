import type { PrizeRace, Prospect, RaceTerms, TableReason } from '../pairing/prize-race/race.js';

/** A prize race as a draft stores it, by entrant numbers. */
export interface DraftedRace extends RaceTerms {
  readonly chances: readonly (Prospect & { readonly entrant: number })[];
  readonly reasons: readonly (TableReason & { readonly entrants: readonly number[] })[];
}

export function draftedRace({ chances, reasons, ...terms }: PrizeRace): DraftedRace {
  return {
    ...terms,
    chances: chances.map(({ player, ...chance }) => ({ ...chance, entrant: Number(player) })),
    reasons: reasons.map(({ players, ...why }) => ({ ...why, entrants: players.map(Number) })),
  };
}

/** Each reason with its table. One whose players the director has parted is left out. */
export function reasonsAt(
  tables: readonly (readonly number[])[],
  { reasons }: DraftedRace,
): (DraftedRace['reasons'][number] & { readonly table: number })[] {
  const tableOf = new Map(tables.flatMap((seats, at) => seats.map((entrant) => [entrant, at + 1])));
  return reasons
    .flatMap((reason) => {
      const [table, other] = reason.entrants.map((entrant) => tableOf.get(entrant));
      return table !== undefined && table === other ? { ...reason, table } : [];
    })
    .sort((a, b) => a.table - b.table);
}
