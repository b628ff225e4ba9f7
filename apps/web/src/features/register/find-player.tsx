'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Card } from '../../ui/layout.js';
import { PlayerPicker } from '../players/index.js';

export function FindPlayer(): ReactNode {
  const t = useTranslations('register.find');
  const router = useRouter();
  return (
    <Card title={t('title')}>
      <p className="muted">{t('about')}</p>
      <PlayerPicker
        label={t('search')}
        onPick={({ playerId }) => router.push(`/players/${playerId}`)}
      />
    </Card>
  );
}
