import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { mergeAsPreviewed, MergeDialog, previewMerge } from './merge-dialog.js';
import { ABOUT_PEOPLE } from './queries.js';

interface Merging {
  /** Opens the dialog for merging one player into another. */
  readonly ask: (id: string, into: string) => void;
  readonly reset: () => void;
  readonly busy: boolean;
  /** Why the two cannot be merged. */
  readonly error: Error | null;
  readonly dialog: ReactNode;
}

export function useMerging(onMerged?: () => void): Merging {
  const preview = useAction((api, { id, into }: { id: string; into: string }) =>
    previewMerge(api, id, into),
  );
  const merge = useAction(mergeAsPreviewed, {
    refreshes: ABOUT_PEOPLE,
    onSuccess: () => {
      preview.reset();
      onMerged?.();
    },
  });
  return {
    ask: (id, into) => {
      merge.reset();
      preview.mutate({ id, into });
    },
    reset: preview.reset,
    busy: preview.isPending,
    error: preview.error,
    dialog: preview.data && (
      <MergeDialog preview={preview.data} merge={merge} onClose={preview.reset} />
    ),
  };
}
