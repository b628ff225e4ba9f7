'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DeadEnd } from '../shell/dead-end.js';
import { Button } from '../ui/button.js';

export default function ErrorPage(): ReactNode {
  const t = useTranslations();
  return (
    <DeadEnd word="HATA" title={t('shell.error.title')} text={t('shell.error.text')}>
      {/* A page that failed has no metadata either. */}
      <title>{t('shell.error.title')}</title>
      <link rel="icon" href="/icon.svg" />
      <Button variant="primary" onClick={() => location.reload()}>
        {t('ui.retry')}
      </Button>
    </DeadEnd>
  );
}
