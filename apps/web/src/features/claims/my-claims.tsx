'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Card, Rows } from '../../ui/layout.js';
import { Badge } from '../../ui/notice.js';
import { Paged } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { PlayerLink, PlayerPicker } from '../players/index.js';
import { claimNames } from './claim-names.js';
import { myClaims } from './queries.js';

export function FindMyRecord({ botId }: { botId: string }): ReactNode {
  const t = useTranslations('claims.find');
  const router = useRouter();
  return (
    <Card title={t('title')}>
      <p className="muted">{t('how')}</p>
      <PlayerPicker
        label={t('search')}
        accepts={({ hasAccount, playerId }) => !hasAccount && playerId !== botId}
        onPick={({ playerId }) => router.push(`/players/${playerId}`)}
      />
    </Card>
  );
}

export function MyClaims(): ReactNode {
  const t = useTranslations('claims.mine');
  return (
    <Card flush title={t('title')}>
      <Paged list={useList(myClaims)} empty={t('none')}>
        {(items) => (
          <Rows>
            {items.map((claim) => (
              <li key={claim.id}>
                <p>
                  <PlayerLink id={claim.playerId} name={claimNames(claim).record} />
                  <br />
                  <small className="muted">
                    <Time value={claim.time} />
                  </small>
                </p>
                <Badge tone="warning">{t('pending')}</Badge>
              </li>
            ))}
          </Rows>
        )}
      </Paged>
    </Card>
  );
}
