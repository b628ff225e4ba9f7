import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preloadList } from '../../api/server.js';
import { ListIndex, ratingLists } from '../../features/rating-lists/index.js';
import { Provide } from '../../page/provide.js';
import { currentDay } from '../../page/today.js';
import { Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('ratingLists'))('title') };
}

export default async function RatingListsPage(): Promise<ReactNode> {
  const [t] = await Promise.all([getTranslations('ratingLists'), preloadList(ratingLists)]);
  return (
    <Provide messages={['rankings', 'ratingLists']}>
      <Page title={t('title')} lead={t('lead')} width="medium">
        <ListIndex today={await currentDay()} />
      </Page>
    </Provide>
  );
}
