import type { Merge, MergePreview } from '@istaka/contracts';
import type { UseMutationResult } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ActionApi } from '../../api/hooks.js';
import { useRenewable } from '../../api/use-renewable.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { ErrorNotice } from '../../ui/notice.js';
import { Subline } from '../../ui/subline.js';
import { dotted, labelOf } from './namesakes.js';
import { useFactsOf } from './use-facts-of.js';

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

/** The two of a merge, who often have one name. */
export function mergeNames(merge: Merge): { one: string; other: string } {
  const other = labelOf({ displayName: merge.intoName, number: merge.intoNumber });
  return { one: labelOf(merge), other };
}

interface MergeDialogProps {
  preview: MergePreview;
  merge: UseMutationResult<unknown, Error, MergePreview>;
  onClose: () => void;
}

/** Shows what each of the two holds, before they are made one. */
export function MergeDialog({ preview, merge, onClose }: MergeDialogProps): ReactNode {
  const t = useTranslations('ui.merge');
  const factsOf = useFactsOf();
  const [shown, renew] = useRenewable(preview);
  return (
    <ConfirmDialog
      title={t('title')}
      confirmLabel={t('confirm')}
      busy={merge.isPending}
      onConfirm={() => merge.mutate(shown, { onError: renew })}
      onClose={onClose}
    >
      {(['player', 'into'] as const).map((side) => (
        <p key={side}>
          {t(side)} <strong>{shown[side].displayName}</strong>
          <Subline>
            {dotted(factsOf(shown[side]), shown[side].hasAccount && t('hasAccount'))}
          </Subline>
        </p>
      ))}
      <ErrorNotice error={merge.error} />
    </ConfirmDialog>
  );
}
