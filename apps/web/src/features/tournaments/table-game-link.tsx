import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { ErrorNotice } from '../../ui/notice.js';
import type { TableParams } from './queries.js';

/** Leads to a page of a table's game. A table that has no game yet gets it on the way. */
export function TableGameLink({
  path,
  gameId,
  page = '',
  children,
}: {
  path: TableParams;
  gameId: string | null;
  page?: '' | '/sheet';
  children: ReactNode;
}): ReactNode {
  const router = useRouter();
  const open = useAction(
    (api) =>
      api.post('/tournaments/{id}/divisions/{division}/rounds/{round}/tables/{table}/game', {
        path,
      }),
    { onSuccess: (game) => router.push(`/games/${game.gameId}${page}`) },
  );
  if (gameId)
    return (
      <ButtonLink size="small" href={`/games/${gameId}${page}`}>
        {children}
      </ButtonLink>
    );
  return (
    <>
      <Button size="small" busy={open.isPending || open.isSuccess} onClick={() => open.mutate()}>
        {children}
      </Button>
      <ErrorNotice error={open.error} />
    </>
  );
}
