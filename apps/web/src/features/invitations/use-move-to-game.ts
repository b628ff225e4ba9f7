import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { useAction } from '../../api/hooks.js';
import { joinGame } from '../game/index.js';
import { gamePath } from '../games/index.js';

/** Takes a seated player to the game once it exists, joining with this browser's randomness. */
export function useMoveToGame(gameId: string | null, seated: string | undefined): void {
  const router = useRouter();
  const { mutateAsync: join } = useAction((api, { id, me }: { id: string; me: string }) =>
    joinGame(api, id, me),
  );
  useEffect(() => {
    if (!gameId || !seated) return;
    let isHere = true;
    const move = (): void => {
      if (isHere) router.replace(gamePath(gameId));
    };
    // Should joining fail, the game's page offers it again.
    join({ id: gameId, me: seated }).then(move, move);
    return () => {
      isHere = false;
    };
  }, [gameId, seated, router, join]);
}
