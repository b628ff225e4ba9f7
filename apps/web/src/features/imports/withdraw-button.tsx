import type { ResultsImport } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { Row } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { imports } from './queries.js';

export function WithdrawButton({ upload }: { upload: ResultsImport }): ReactNode {
  const t = useTranslations('imports.withdraw');
  const [isAsking, setAsking] = useState(false);
  const withdraw = useAction(
    (api) => api.post('/results/imports/{id}/withdrawal', { path: { id: upload.id } }),
    {
      refreshes: [imports],
    },
  );
  return (
    <Row>
      <Button size="small" onClick={() => setAsking(true)}>
        {t('ask')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          danger
          title={t('ask')}
          confirmLabel={t('confirm')}
          busy={withdraw.isPending}
          onConfirm={() => withdraw.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>{t('about')}</p>
          <ErrorNotice error={withdraw.error} />
        </ConfirmDialog>
      )}
    </Row>
  );
}
