import type { StandingsQuery, Tournament } from '@istaka/contracts';

/** What the pages that show no games ask of the standings. */
export const WITHOUT_CARDS: StandingsQuery = { cards: false };

export interface View {
  readonly division: Tournament['divisions'][number];
  /** A published round, or 0 while there is none. */
  readonly round: number;
}

/** What an address asks for. Otherwise it is the visitor's own division, and its latest round. */
export function viewOf(tournament: Tournament, asked: Readonly<Record<string, unknown>>): View {
  const { divisions, entrants, me } = tournament;
  const own = entrants.find(({ number }) => number === me)?.division ?? 1;
  const division =
    divisions.find(({ number }) => number === Number(asked.division)) ?? divisions[own - 1];
  if (!division) throw new Error('A tournament has at least one division.');
  const round =
    division.rounds.find(({ number }) => number === Number(asked.round)) ?? division.rounds.at(-1);
  return { division, round: round?.number ?? 0 };
}
