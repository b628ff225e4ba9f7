import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Disclosure } from '../../ui/layout.js';

/** The only place where a player reads of seeds and random numbers. */
export function HowItWorks(): ReactNode {
  const t = useTranslations('verifier.how');
  return (
    <Disclosure summary={t('title')}>
      <small>{t('text')}</small>
      <small>{t('limits')}</small>
    </Disclosure>
  );
}
