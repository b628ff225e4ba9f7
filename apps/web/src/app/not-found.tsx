import type { Metadata } from 'next';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { DeadEnd } from '../shell/dead-end.js';
import { ButtonLink } from '../ui/button.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('shell.notFound'))('title') };
}

export default function NotFound(): ReactNode {
  const t = useTranslations('shell');
  return (
    <DeadEnd word="YOK" title={t('notFound.title')} text={t('notFound.text')}>
      <ButtonLink href="/" variant="primary">
        {t('home')}
      </ButtonLink>
    </DeadEnd>
  );
}
