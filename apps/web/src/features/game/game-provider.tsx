import type { Replay } from '@istaka/contracts';
import { TILE_SETS } from '@istaka/rules';
import { useEffect, useState, type ReactNode } from 'react';
import { useAccount } from '../accounts/index.js';
import { nameOf } from '../players/index.js';
import { GameContext } from './context.js';
import { keepReceipt } from './receipts.js';
import { useLiveGame } from './use-live-game.js';

export function GameProvider({
  replay,
  children,
}: {
  replay: Replay;
  children: ReactNode;
}): ReactNode {
  const live = useLiveGame(replay);
  const { game } = live;

  const me = useAccount()?.playerId;
  const seat = game.seats.findIndex(({ playerId }) => playerId === me);
  useEffect(() => {
    if (seat >= 0) keepReceipt(game.receipt);
  }, [seat, game.receipt]);

  const [moveInDoubt, setMoveInDoubt] = useState(false);
  const { names, steps } = replay;
  const view = {
    ...live,
    names,
    steps,
    moveInDoubt,
    setMoveInDoubt,
    tileSet: TILE_SETS[game.tileSet],
    mySeat: seat < 0 ? null : seat,
    nameAt: (at: number | null) => nameOf(names, game.seats[at ?? -1]?.playerId),
  };
  return <GameContext value={view}>{children}</GameContext>;
}
