'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction, useList } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { Card, Rows, Stack } from '../../ui/layout.js';
import { Badge, ErrorNotice } from '../../ui/notice.js';
import { Paged } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { signingKeys } from './queries.js';

export function Keys(): ReactNode {
  const t = useTranslations('admin.keys');
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const rotate = useAction((api) => api.post('/keys/rotation'), {
    refreshes: [signingKeys],
    onSuccess: close,
  });
  return (
    <Card
      flush
      title={t('list')}
      actions={
        <Button size="small" onClick={() => setAsking(true)}>
          {t('rotate')}
        </Button>
      }
    >
      <Paged list={useList(signingKeys)} empty={t('none')}>
        {(keys) => (
          <Rows>
            {keys.map(({ keyId, publicKey, createdAt, retired }) => (
              <li key={keyId}>
                <Stack gap="small">
                  <p>
                    <Badge tone={retired ? undefined : 'success'}>
                      {t(retired ? 'retired' : 'current')}
                    </Badge>{' '}
                    <Time value={createdAt} />
                  </p>
                  <p>
                    <small className="muted">{t('id')}</small> <code>{keyId}</code>
                  </p>
                  <p>
                    <small className="muted">{t('publicKey')}</small> <code>{publicKey}</code>
                  </p>
                </Stack>
              </li>
            ))}
          </Rows>
        )}
      </Paged>
      {asking && (
        <ConfirmDialog
          danger
          title={t('rotate')}
          confirmLabel={t('confirm')}
          busy={rotate.isPending}
          onConfirm={() => rotate.mutate()}
          onClose={close}
        >
          <p>{t('rotating')}</p>
          <ErrorNotice error={rotate.error} />
        </ConfirmDialog>
      )}
    </Card>
  );
}
