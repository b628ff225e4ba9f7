import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { JudgeForm } from '../../features/judge/index.js';
import { Provide } from '../../page/provide.js';
import { ButtonLink } from '../../ui/button.js';
import { Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('judge'))('title') };
}

export default async function JudgeRoute(): Promise<ReactNode> {
  const t = await getTranslations('judge');
  return (
    <Provide messages={['judge']}>
      <Page title={t('title')} width="narrow">
        <JudgeForm />
        <ButtonLink variant="quiet" size="small" href="/lexicons">
          {t('lists')}
        </ButtonLink>
      </Page>
    </Provide>
  );
}
