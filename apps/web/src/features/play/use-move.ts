import type { Game } from '@istaka/contracts';
import type { UseMutationResult } from '@tanstack/react-query';
import { api } from '../../api/client.js';
import { useAction } from '../../api/hooks.js';
import { useGame } from '../game/index.js';
import { sendMove, type Move } from './send-move.js';

export type MoveAction = UseMutationResult<Game, Error, Move>;

export function useMove(onDone?: () => void): MoveAction {
  const { game, accept } = useGame();
  return useAction((move: Move) => sendMove(api, game, move), {
    onSuccess: (answer) => {
      accept(answer);
      onDone?.();
    },
  });
}
