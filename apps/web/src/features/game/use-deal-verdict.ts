import { useSyncExternalStore } from 'react';
import { useAccount } from '../accounts/index.js';
import { useGame } from './context.js';
import { dealVerdict, type DealVerdict } from './joining.js';

const changesWithTheGame = () => () => undefined;

/** Whether the game, as it stands, holds what this browser sent to join it. */
export function useDealVerdict(): DealVerdict {
  const { game } = useGame();
  const me = useAccount()?.playerId;
  return useSyncExternalStore(
    changesWithTheGame,
    () => (me ? dealVerdict(game, me) : null),
    () => null,
  );
}
