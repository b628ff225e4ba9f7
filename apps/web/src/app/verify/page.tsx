import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { VerifyFiles } from '../../features/verifier/index.js';
import { Provide } from '../../page/provide.js';
import { Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('verifier'))('files.title') };
}

export default async function VerifyRoute(): Promise<ReactNode> {
  const t = await getTranslations('verifier.files');
  return (
    <Provide messages={['verifier']}>
      <Page title={t('title')} lead={t('lead')} width="medium">
        <VerifyFiles />
      </Page>
    </Provide>
  );
}
