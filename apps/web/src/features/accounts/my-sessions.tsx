'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction, useList } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Card, Rows } from '../../ui/layout.js';
import { Badge, ErrorNotice } from '../../ui/notice.js';
import { Paged } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { mySessions } from './queries.js';
import { startOverAt } from './session.js';

export function MySessions(): ReactNode {
  const t = useTranslations('accounts.sessions');
  const end = useAction((api, id: string) => api.delete('/sessions/{id}', { path: { id } }), {
    refreshes: [mySessions],
  });
  const endAll = useAction((api) => api.delete('/sessions'), { onSuccess: () => startOverAt('/') });
  const everywhere = (
    <Button size="small" busy={endAll.isPending} onClick={() => endAll.mutate()}>
      {t('endAll')}
    </Button>
  );
  return (
    <Card flush title={t('title')} actions={everywhere}>
      <ErrorNotice error={end.error ?? endAll.error} />
      <Paged list={useList(mySessions)} empty={t('none')}>
        {(items) => (
          <Rows>
            {items.map(({ id, current, openedAt }) => (
              <li key={id}>
                <p>
                  <Time value={openedAt} />
                </p>
                {current ? (
                  <Badge tone="success">{t('current')}</Badge>
                ) : (
                  <Button size="small" variant="quiet" onClick={() => end.mutate(id)}>
                    {t('end')}
                  </Button>
                )}
              </li>
            ))}
          </Rows>
        )}
      </Paged>
    </Card>
  );
}
