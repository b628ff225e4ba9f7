import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preload } from '../../api/server.js';
import { LogOverview, logState } from '../../features/public-log/index.js';
import { Provide } from '../../page/provide.js';
import { requestOrigin } from '../../page/request-origin.js';
import { Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('publicLog'))('title') };
}

export default async function PublicLogPage(): Promise<ReactNode> {
  const t = await getTranslations('publicLog');
  await preload(logState);
  return (
    <Provide messages={['publicLog']}>
      <Page title={t('title')} lead={t('lead')} width="medium">
        <LogOverview origin={await requestOrigin()} />
      </Page>
    </Provide>
  );
}
