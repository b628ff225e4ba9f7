'use client';

import type { Player } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Card } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Notice } from '../../ui/notice.js';
import { hasRole, useAccount } from '../accounts/index.js';
import { Chosen, PlayerPicker } from '../players/index.js';
import { ErasureDialog } from './erasure-dialog.js';

export function ErasePerson({ botId }: { botId: string }): ReactNode {
  const t = useTranslations('erasure.person');
  const account = useAccount();
  const [{ asked, erased }, setStep] = useState<{ asked?: Player; erased?: string }>({});
  if (!hasRole(account, 'admin')) return null;
  return (
    <Card title={t('title')}>
      <p className="muted">{t('about')}</p>
      <PlayerPicker
        label={t('who')}
        accepts={({ playerId }) => playerId !== botId && playerId !== account?.playerId}
        onPick={(player) => setStep({ asked: player })}
      />
      {erased && (
        <Notice tone="success">
          {t.rich('done', { link: (text) => <Link href={`/players/${erased}`}>{text}</Link> })}
        </Notice>
      )}
      {asked && (
        <ErasureDialog
          title={t('title')}
          route="/players/{id}/erasure"
          id={asked.playerId}
          onErased={() => setStep({ erased: asked.playerId })}
          onClose={() => setStep({})}
        >
          <Chosen player={asked} />
          <p>{t('erasing')}</p>
        </ErasureDialog>
      )}
    </Card>
  );
}
