import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preloadList } from '../../api/server.js';
import { SeasonList, seasons } from '../../features/seasons/index.js';
import { Provide } from '../../page/provide.js';
import { Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('seasons'))('title') };
}

export default async function SeasonsPage(): Promise<ReactNode> {
  const [t] = await Promise.all([getTranslations('seasons'), preloadList(seasons)]);
  return (
    <Provide messages={['seasons']}>
      <Page title={t('title')} width="medium">
        <SeasonList />
      </Page>
    </Provide>
  );
}
