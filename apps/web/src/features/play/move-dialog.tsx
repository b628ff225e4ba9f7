import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../ui/dialog.js';
import { ErrorNotice } from '../../ui/notice.js';
import type { Move } from './send-move.js';
import { useMove } from './use-move.js';

interface MoveDialogProps {
  title: string;
  confirmLabel: string;
  /** Null while the choice is not complete. */
  move: Move | null;
  onClose: () => void;
  onMoved?: () => void;
  children: ReactNode;
}

export function MoveDialog({ move, onMoved, children, ...dialog }: MoveDialogProps): ReactNode {
  const action = useMove(() => {
    dialog.onClose();
    onMoved?.();
  });
  return (
    <ConfirmDialog
      {...dialog}
      onClose={() => {
        action.cancel();
        dialog.onClose();
      }}
      danger={move?.type === 'resign'}
      disabled={!move}
      busy={action.isPending}
      onConfirm={() => move && action.send(move)}
    >
      {children}
      <ErrorNotice error={action.error} />
    </ConfirmDialog>
  );
}
