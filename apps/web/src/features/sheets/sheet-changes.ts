import type { Audit, Game } from '@istaka/contracts';
import { useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useAction, type ActionApi } from '../../api/hooks.js';
import { keyOfSubtree } from '../../api/query-options.js';
import type { BodyOf } from '../../api/routes.js';

type SheetChange<Input = void> = UseMutationResult<Game, Error, Input>;
type Entries = BodyOf<'post', '/games/{id}/entries'>['entries'];
type DeclaredResult = Omit<BodyOf<'post', '/games/{id}/result'>, 'expectedVersion'>;

/** The sheet's version that the scorekeeper saw. A retry keeps it, and so is the same request. */
interface Seen {
  readonly expectedVersion: number;
}

export interface TypedLines extends Seen {
  /** What was typed, by which a retry is known. */
  readonly text: string;
  readonly entries: Entries;
}

/** Reads the sheet again after a refusal too, since that may mean that it is stale. */
function useSheetChange<Input = void>(
  send: (api: ActionApi, input: Input) => Promise<Game>,
  onSuccess?: () => void,
): SheetChange<Input> {
  const client = useQueryClient();
  return useAction(
    (api, input: Input) =>
      send(api, input).finally(() =>
        client.invalidateQueries({ queryKey: keyOfSubtree('/games') }),
      ),
    { onSuccess },
  );
}

export function useAddEntries({ game }: Audit, onSuccess?: () => void): SheetChange<TypedLines> {
  return useSheetChange(
    (api, { entries, expectedVersion }: TypedLines) =>
      api.post('/games/{id}/entries', {
        path: { id: game.id },
        body: { entries, expectedVersion },
      }),
    onSuccess,
  );
}

export function useStrikeEntry({ game }: Audit): SheetChange<Seen> {
  return useSheetChange((api, body: Seen) =>
    api.post('/games/{id}/entries/strike', { path: { id: game.id }, body }),
  );
}

export function useDeclareResult(
  { game }: Audit,
  onSuccess: () => void,
): SheetChange<DeclaredResult> {
  return useSheetChange(
    (api, result: DeclaredResult) =>
      api.post('/games/{id}/result', {
        path: { id: game.id },
        body: { ...result, expectedVersion: game.version },
      }),
    onSuccess,
  );
}

export function useAbandonSheet({ game }: Audit, onSuccess: () => void): SheetChange {
  return useSheetChange(
    (api) => api.post('/games/{id}/cancellation', { path: { id: game.id } }),
    onSuccess,
  );
}
