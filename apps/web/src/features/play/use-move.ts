import type { Game } from '@istaka/contracts';
import { useCallback, useState } from 'react';
import { isUnanswered } from '../../api/failure.js';
import { useAction } from '../../api/hooks.js';
import { useGame } from '../game/index.js';
import { sendMove, type Move } from './send-move.js';

interface Attempt {
  readonly move: Move;
  readonly seen: Game;
  readonly sending: AbortController;
}

export interface MoveAction {
  readonly send: (move: Move) => void;
  /** Stops sending. The page then tells that the move may have arrived all the same. */
  readonly cancel: () => void;
  /** The last move sent, and the game in which it was chosen. */
  readonly sent: Pick<Attempt, 'move' | 'seen'> | undefined;
  readonly isPending: boolean;
  readonly error: Error | null;
}

export function useMove(onDone?: () => void): MoveAction {
  const { game, accept, setMoveInDoubt } = useGame();
  const { mutate, variables, isPending, error } = useAction(
    async (api, { move, seen, sending }: Attempt) => {
      setMoveInDoubt(false);
      try {
        return await sendMove(api, seen, move, sending.signal);
      } catch (error) {
        setMoveInDoubt(isUnanswered(error));
        throw error;
      }
    },
    {
      onSuccess: (answer) => {
        accept(answer);
        onDone?.();
      },
    },
  );
  const [sending, setSending] = useState(() => new AbortController());
  const cancel = useCallback(() => sending.abort(), [sending]);
  const send = (move: Move): void => {
    const next = sending.signal.aborted ? new AbortController() : sending;
    setSending(next);
    mutate({ move, seen: game, sending: next });
  };
  const isCancelled = variables?.sending.signal.aborted;
  return { send, cancel, sent: variables, isPending, error: isCancelled ? null : error };
}
