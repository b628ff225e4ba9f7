import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preloadList } from '../../api/server.js';
import {
  filtersOf,
  LeaderboardBrowser,
  clubs,
  leaderboard,
} from '../../features/rankings/index.js';
import type { PageProps } from '../../page/props.js';
import { Provide } from '../../page/provide.js';
import { currentDay } from '../../page/today.js';
import { ButtonLink } from '../../ui/button.js';
import { Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('rankings'))('leaderboard') };
}

export default async function LeaderboardPage({ searchParams }: PageProps): Promise<ReactNode> {
  const t = await getTranslations('rankings');
  await Promise.all([preloadList(leaderboard(filtersOf(await searchParams))), preloadList(clubs)]);
  return (
    <Provide messages={['rankings']}>
      <Page
        title={t('leaderboard')}
        width="medium"
        actions={
          <>
            <ButtonLink href="/rating-lists">
              {(await getTranslations('ratingLists'))('title')}
            </ButtonLink>
            <ButtonLink href="/records">{t('records.title')}</ButtonLink>
          </>
        }
      >
        <LeaderboardBrowser today={await currentDay()} />
      </Page>
    </Provide>
  );
}
