import type { Audit, Game } from '@istaka/contracts';
import { useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { api } from '../../api/client.js';
import { useAction } from '../../api/hooks.js';
import { keyOfSubtree } from '../../api/query-options.js';
import type { BodyOf } from '../../api/routes.js';

type SheetChange<Input = void> = UseMutationResult<Game, Error, Input>;
type Entries = BodyOf<'post', '/games/{id}/entries'>['entries'];
type DeclaredResult = Omit<BodyOf<'post', '/games/{id}/result'>, 'expectedVersion'>;

/** Reads the sheet again after a refusal too, since that may mean that it is stale. */
function useSheetChange<Input = void>(
  send: (input: Input) => Promise<Game>,
  onSuccess: () => void,
): SheetChange<Input> {
  const client = useQueryClient();
  return useAction(
    (input: Input) =>
      send(input).finally(() => client.invalidateQueries({ queryKey: keyOfSubtree('/games') })),
    { onSuccess },
  );
}

export function useAddEntries({ game }: Audit, onSuccess: () => void): SheetChange<Entries> {
  return useSheetChange(
    (entries: Entries) =>
      api.post('/games/{id}/entries', {
        path: { id: game.id },
        body: { entries, expectedVersion: game.version },
      }),
    onSuccess,
  );
}

export function useStrikeEntry({ game }: Audit, onSuccess: () => void): SheetChange {
  return useSheetChange(
    () =>
      api.post('/games/{id}/entries/strike', {
        path: { id: game.id },
        body: { expectedVersion: game.version },
      }),
    onSuccess,
  );
}

export function useDeclareResult(
  { game }: Audit,
  onSuccess: () => void,
): SheetChange<DeclaredResult> {
  return useSheetChange(
    (result: DeclaredResult) =>
      api.post('/games/{id}/result', {
        path: { id: game.id },
        body: { ...result, expectedVersion: game.version },
      }),
    onSuccess,
  );
}

export function useAbandonSheet({ game }: Audit, onSuccess: () => void): SheetChange {
  return useSheetChange(
    () => api.post('/games/{id}/cancellation', { path: { id: game.id } }),
    onSuccess,
  );
}
