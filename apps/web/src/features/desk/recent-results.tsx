'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Card } from '../../ui/layout.js';
import { AmendableResults } from '../amendments/index.js';
import { games } from '../games/index.js';

export function RecentResults(): ReactNode {
  const t = useTranslations('desk.club');
  const list = useList(games({ kind: 'score-only' }), { refetchInterval: 3_000 });
  return (
    <Card title={t('recent')} flush>
      <AmendableResults
        list={list}
        label={t('recent')}
        empty={t('none')}
        refreshes={['/tournaments']}
      />
    </Card>
  );
}
