import type { Audit, Game } from '@istaka/contracts';
import { useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { api } from '../../api/client.js';
import { useAction } from '../../api/hooks.js';
import { keyOfPath } from '../../api/resource.js';
import { gamePath } from '../games/index.js';

type Change = 'entries' | 'entries/strike' | 'result' | 'cancellation';

/** Changes the sheet as it is on show, and reads it again. A refusal may mean that it is stale. */
export function useSheetChange(
  { game }: Audit,
  change: Change,
  onSuccess?: () => void,
): UseMutationResult<Game, Error, object> {
  const path = gamePath(game.id);
  const client = useQueryClient();
  return useAction(
    (body: object) =>
      api
        .post<Game>(`${path}/${change}`, { body: { ...body, expectedVersion: game.version } })
        .finally(() => client.invalidateQueries({ queryKey: keyOfPath('/games') })),
    { onSuccess },
  );
}
