'use client';

import type {
  Standings,
  StandingsQuery,
  Tournament,
  TournamentEntrant,
  TournamentRound,
} from '@istaka/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { createContext, use, type ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Loaded } from '../../ui/states.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { entrantNames } from '../players/index.js';
import { roundOf, standingsOf, tournamentById } from '../tournaments/index.js';
import { WITHOUT_CARDS, viewOf, type View } from './view.js';

export const LIVE = { refetchInterval: 5000 };

interface Shown extends View {
  readonly tournament: Tournament;
  readonly entrants: ReadonlyMap<number, TournamentEntrant>;
  readonly nameOf: (entrant: number) => string;
}

const asInPublic = (entrant: TournamentEntrant): TournamentEntrant => ({
  ...entrant,
  name: entrant.maskedName ?? entrant.name,
});

const Context = createContext<Shown | null>(null);

/** Keeps a tournament fresh for everything inside it. */
export function TournamentProvider({
  id,
  forHall,
  children,
}: {
  id: string;
  /** A whole hall reads this page, so an official too gets masked names, unless they ask. */
  forHall?: boolean;
  children: ReactNode;
}): ReactNode {
  const query = useResource(tournamentById(id), LIVE);
  const [asked] = useUrlParams();
  const masks = forHall && asked.names !== 'whole';
  const shown = (tournament: Tournament): Shown => {
    const entrants = new Map(tournament.entrants.map((each) => [each.number, each]));
    const names = entrantNames(masks ? tournament.entrants.map(asInPublic) : tournament.entrants);
    const nameOf = (entrant: number): string => names.get(entrant) ?? `#${entrant}`;
    return { ...viewOf(tournament, asked), tournament, entrants, nameOf };
  };
  return (
    <Loaded query={query} warnsWhenStale>
      {(tournament) => <Context value={shown(tournament)}>{children}</Context>}
    </Loaded>
  );
}

export function useShown(): Shown {
  const shown = use(Context);
  if (!shown) throw new Error('This needs a TournamentProvider.');
  return shown;
}

export function useStandings(
  division: number,
  query: StandingsQuery = WITHOUT_CARDS,
): UseQueryResult<Standings> {
  return useResource(standingsOf(useShown().tournament.id, division, query), LIVE);
}

export function useRound(
  { division, round }: View,
  entrant?: number,
): UseQueryResult<TournamentRound> {
  const resource = roundOf(useShown().tournament.id, division.number, round, entrant);
  return useResource(resource, { ...LIVE, enabled: round > 0 });
}
