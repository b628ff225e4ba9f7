import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { useAction, type ActionApi } from '../../api/hooks.js';
import { joinGame } from '../game/index.js';
import { gamePath } from '../games/index.js';

async function joinIfAwaited(
  api: ActionApi,
  { gameId, me }: { gameId: string; me: string },
): Promise<void> {
  const { status, seats } = await api.get('/games/{id}', { path: { id: gameId } });
  const isAwaited = seats.some(({ playerId, joined }) => playerId === me && !joined);
  if (status === 'waiting' && isAwaited) await joinGame(api, gameId, me);
}

/** Takes a seated player to the game once it exists, joining with this browser's randomness. */
export function useMoveToGame(gameId: string | null, seated: string | undefined): void {
  const router = useRouter();
  const { mutateAsync: join } = useAction(joinIfAwaited);
  useEffect(() => {
    if (!gameId || !seated) return;
    let isHere = true;
    const move = (): void => {
      if (isHere) router.replace(gamePath(gameId));
    };
    // Should joining fail, the game's page offers it again.
    join({ gameId, me: seated }).then(move, move);
    return () => {
      isHere = false;
    };
  }, [gameId, seated, router, join]);
}
