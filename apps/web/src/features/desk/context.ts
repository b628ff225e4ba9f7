import type { Tournament } from '@istaka/contracts';
import type { UseMutationResult } from '@tanstack/react-query';
import { createContext, useContext } from 'react';
import { useAction } from '../../api/hooks.js';
import { tournamentPath } from '../tournaments/index.js';

export type Division = Tournament['divisions'][number];

export const DeskContext = createContext<Tournament | null>(null);

export function useTournament(): Tournament {
  const tournament = useContext(DeskContext);
  if (!tournament) throw new Error('Render this within a Desk.');
  return tournament;
}

/** Words an entrant's number as `Işık Öz (7)`, which tells namesakes apart. */
export function useEntrantName(): (entrant: number) => string {
  const names = new Map(useTournament().entrants.map(({ number, name }) => [number, name]));
  return (entrant) => `${names.get(entrant) ?? '?'} (${entrant})`;
}

/** An action after which the whole tournament is read again. `send` gets the tournament's path. */
export function useDeskAction<Answer, Input = void>(
  send: (input: Input, path: string) => Promise<Answer>,
  onSuccess?: (answer: Answer) => void,
): UseMutationResult<Answer, Error, Input> {
  const path = tournamentPath(useTournament().id);
  return useAction((input: Input) => send(input, path), {
    refreshes: [path, '/merges'],
    onSuccess,
  });
}
