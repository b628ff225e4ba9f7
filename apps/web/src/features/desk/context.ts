import type { Tournament } from '@istaka/contracts';
import type { UseMutationResult } from '@tanstack/react-query';
import { createContext, useContext } from 'react';
import { useAction, type ActionApi } from '../../api/hooks.js';
import { entrantNames } from '../players/index.js';
import { tournamentById } from '../tournaments/index.js';

export type Division = Tournament['divisions'][number];

/** The values for `/tournaments/{id}`. */
export type TournamentParams = { readonly id: string };

/** The values for `/tournaments/{id}/divisions/{division}/rounds/{round}`. */
export type RoundParams = TournamentParams & { readonly division: number; readonly round: number };

export const DeskContext = createContext<Tournament | null>(null);

export function useTournament(): Tournament {
  const tournament = useContext(DeskContext);
  if (!tournament) throw new Error('Render this within a Desk.');
  return tournament;
}

/** Words an entrant's number as `Işık Öz (7)`, or for a namesake `Ali Kaya · Van (7)`. */
export function useEntrantName(): (entrant: number) => string {
  const names = entrantNames(useTournament().entrants);
  return (entrant) => `${names.get(entrant) ?? '?'} (${entrant})`;
}

/** An action after which the whole tournament is read again. `send` gets the `path` of its routes. */
export function useDeskAction<Answer, Input = void>(
  send: (api: ActionApi, input: Input, path: TournamentParams) => Promise<Answer>,
  onSuccess?: (answer: Answer) => void,
): UseMutationResult<Answer, Error, Input> {
  const { id } = useTournament();
  return useAction((api, input: Input) => send(api, input, { id }), {
    refreshes: [tournamentById(id), '/merges'],
    onSuccess,
  });
}
