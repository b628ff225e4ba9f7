import type { PlayerId } from '../division.js';

/** The players of each club. */
export type Clubs = readonly (readonly PlayerId[])[];
export type AreClubmates = (a: PlayerId | undefined, b: PlayerId | undefined) => boolean;

export function clubmatesIn(clubs: Clubs = []): AreClubmates {
  const clubOf = new Map<PlayerId | undefined, number>(
    clubs.flatMap((players, club) => players.map((player) => [player, club])),
  );
  return (a, b) => clubOf.has(a) && clubOf.get(a) === clubOf.get(b);
}

export interface SeatedClubmates {
  readonly table: number;
  readonly players: readonly PlayerId[];
}

/** A table of four is there twice if it holds two players each of two clubs. */
export function clubmatesAt(
  tables: readonly (readonly PlayerId[])[],
  clubs: Clubs,
): SeatedClubmates[] {
  const areClubmates = clubmatesIn(clubs);
  return tables.flatMap((seats, at) =>
    seats.flatMap((player) => {
      const players = seats.filter((other) => areClubmates(player, other));
      return players.length > 1 && players[0] === player ? { table: at + 1, players } : [];
    }),
  );
}
