import type { MergePreview } from '@istaka/contracts';
import type { UseMutationResult } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ActionApi } from '../../api/hooks.js';
import { useRenewable } from '../../api/use-renewable.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { ErrorNotice } from '../../ui/notice.js';

export function previewMerge(api: ActionApi, id: string, into: string): Promise<MergePreview> {
  return api.post('/players/{id}/merge-preview', { path: { id }, body: { into } });
}

export function mergeAsPreviewed(
  api: ActionApi,
  { player, into, version }: MergePreview,
): Promise<unknown> {
  return api.post('/players/{id}/merge', {
    path: { id: player.playerId },
    body: { into: into.playerId, expectedVersion: version },
  });
}

interface MergeDialogProps {
  preview: MergePreview;
  merge: UseMutationResult<unknown, Error, MergePreview>;
  onClose: () => void;
}

/** Shows what each of the two holds, before they are made one. */
export function MergeDialog({ preview, merge, onClose }: MergeDialogProps): ReactNode {
  const t = useTranslations('ui.merge');
  const [shown, renew] = useRenewable(preview);
  return (
    <ConfirmDialog
      title={t('title')}
      confirmLabel={t('confirm')}
      busy={merge.isPending}
      onConfirm={() => merge.mutate(shown, { onError: renew })}
      onClose={onClose}
    >
      {(['player', 'into'] as const).map((side) => {
        const { displayName, club, hasAccount, games, tournaments } = shown[side];
        const facts = [t('holds', { games, tournaments }), club, hasAccount && t('hasAccount')];
        return (
          <p key={side}>
            {t(side)} <strong>{displayName}</strong>
            <br />
            <small className="muted">{facts.filter(Boolean).join(' · ')}</small>
          </p>
        );
      })}
      <ErrorNotice error={merge.error} />
    </ConfirmDialog>
  );
}
