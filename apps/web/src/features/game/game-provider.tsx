import type { Game, Replay } from '@istaka/contracts';
import { TILE_SETS } from '@istaka/rules';
import { useQueryClient } from '@tanstack/react-query';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { keyOfSubtree } from '../../api/query-options.js';
import { useAccount } from '../accounts/index.js';
import { gameById } from '../games/index.js';
import { nameOf } from '../players/index.js';
import { GameContext, isOver } from './context.js';
import { keepReceipt } from './receipts.js';
import { useGameStream } from './use-game-stream.js';

/** Keeps a game current: from its stream, from the answers to moves, and by reading it again. */
export function GameProvider({
  replay,
  children,
}: {
  replay: Replay;
  children: ReactNode;
}): ReactNode {
  const client = useQueryClient();
  const [pushed, setPushed] = useState(replay.game);
  const accept = useCallback(
    (game: Game) => setPushed((known) => (game.version >= known.version ? game : known)),
    [],
  );
  const game = pushed.version > replay.game.version ? pushed : replay.game;
  const stream = useGameStream(game.id, { onGame: accept, whileHidden: !isOver(game) });

  const isBehind = game.version > replay.game.version;
  useEffect(() => {
    if (!isBehind) return;
    for (const subtree of [gameById(game.id), '/disputes'] as const) {
      void client.invalidateQueries({ queryKey: keyOfSubtree(subtree) });
    }
  }, [client, game, isBehind]);

  const me = useAccount()?.playerId;
  const seat = game.seats.findIndex(({ playerId }) => playerId === me);
  useEffect(() => {
    if (seat >= 0) keepReceipt(game.receipt);
  }, [seat, game.receipt]);

  const [moveInDoubt, setMoveInDoubt] = useState(false);
  const { names, steps } = replay;
  const view = {
    ...stream,
    game,
    names,
    steps,
    accept,
    moveInDoubt,
    setMoveInDoubt,
    tileSet: TILE_SETS[game.tileSet],
    mySeat: seat < 0 ? null : seat,
    nameAt: (at: number | null) => nameOf(names, game.seats[at ?? -1]?.playerId),
  };
  return <GameContext value={view}>{children}</GameContext>;
}
