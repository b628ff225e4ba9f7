import type { TournamentRound } from '@istaka/contracts';

export interface Placement {
  readonly entrant: number;
  readonly table: number | 'bye' | 'resting';
  readonly starts: boolean;
  readonly opponents: readonly number[];
}

const ALPHABET = new Intl.Collator('tr');

/** Everyone in a round, or all who play in a round of the playoff, in the order of the Turkish alphabet. */
export function placementsByName(
  { tables, byes, resting, playoff }: TournamentRound,
  nameOf: (entrant: number) => string,
): Placement[] {
  const unseated = { starts: false, opponents: [] };
  const placements: Placement[] = [
    ...tables.flatMap(({ number, seats, starterUnknown }) =>
      seats.map(({ entrant }, seat) => ({
        entrant,
        table: number,
        starts: seat === 0 && !starterUnknown,
        opponents: seats.map((other) => other.entrant).filter((other) => other !== entrant),
      })),
    ),
    ...byes.map(({ entrant }) => ({ entrant, table: 'bye' as const, ...unseated })),
    ...(playoff ? [] : resting).map((entrant) => ({
      entrant,
      table: 'resting' as const,
      ...unseated,
    })),
  ];
  return placements.sort((a, b) => ALPHABET.compare(nameOf(a.entrant), nameOf(b.entrant)));
}
