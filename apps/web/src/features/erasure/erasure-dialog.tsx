import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { Checkbox } from '../../ui/field.js';
import { ErrorNotice } from '../../ui/notice.js';

interface Props {
  title: string;
  route: '/players/{id}/erasure' | '/disputes/{id}/erasure';
  id: string;
  onErased: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function ErasureDialog({ route, id, onErased, children, ...dialog }: Props): ReactNode {
  const t = useTranslations('erasure');
  const [understood, setUnderstood] = useState(false);
  // A name can be in any answer.
  const erase = useAction((api) => api.post(route, { path: { id } }), {
    refreshes: ['/'],
    onSuccess: onErased,
  });
  return (
    <ConfirmDialog
      {...dialog}
      danger
      confirmLabel={t('confirm')}
      disabled={!understood}
      busy={erase.isPending}
      onConfirm={() => erase.mutate()}
    >
      {children}
      <p className="muted">{t('copiesStay')}</p>
      <Checkbox
        label={t('understood')}
        checked={understood}
        onChange={({ target }) => setUnderstood(target.checked)}
      />
      <ErrorNotice error={erase.error} />
    </ConfirmDialog>
  );
}
