import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { ErrorNotice } from '../../ui/notice.js';
import { lexicons } from './queries.js';

/** The admin's button that gives a list to new games. */
export function ChooseLexicon({ hash, name }: { hash: string; name: string }): ReactNode {
  const t = useTranslations('lexicons');
  const [asking, setAsking] = useState(false);
  const choose = useAction((api) => api.put('/lexicons/current', { body: { hash } }), {
    refreshes: [lexicons],
    onSuccess: () => setAsking(false),
  });
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        {t('choose')}
      </Button>
      {asking && (
        <ConfirmDialog
          title={name}
          confirmLabel={t('choose')}
          busy={choose.isPending}
          onConfirm={() => choose.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>{t('chooseText')}</p>
          <ErrorNotice error={choose.error} />
        </ConfirmDialog>
      )}
    </>
  );
}
