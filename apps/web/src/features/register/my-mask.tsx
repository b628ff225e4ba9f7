'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction, useResource } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Card, Row } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { ABOUT_PEOPLE } from '../players/index.js';
import { PublicName } from './public-name.js';
import { detailsOf } from './queries.js';

export function MyMask({ playerId }: { playerId: string }): ReactNode {
  const t = useTranslations('register.mine');
  const change = useAction(
    (api, wantsMask: boolean) =>
      api.put('/players/{id}/mask', { path: { id: playerId }, body: { wantsMask } }),
    { refreshes: ABOUT_PEOPLE },
  );
  return (
    <Card title={t('title')}>
      <p className="muted">{t('about')}</p>
      <Loaded query={useResource(detailsOf(playerId))}>
        {(details) => (
          <>
            <PublicName details={details} />
            <ErrorNotice error={change.error} />
            <Row>
              <Button busy={change.isPending} onClick={() => change.mutate(!details.wantsMask)}>
                {t(details.wantsMask ? 'unmask' : 'mask')}
              </Button>
            </Row>
          </>
        )}
      </Loaded>
    </Card>
  );
}
