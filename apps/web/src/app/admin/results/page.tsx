import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { hasRole, requireAccount } from '../../../features/accounts/index.js';
import { ClubResultForm, RecentResults } from '../../../features/desk/index.js';
import { games } from '../../../features/games/index.js';
import { Provide } from '../../../page/provide.js';
import { currentDay } from '../../../page/today.js';
import { Page } from '../../../ui/layout.js';
import { Notice } from '../../../ui/notice.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('desk.club'))('title') };
}

export default async function ClubResultsPage(): Promise<ReactNode> {
  const t = await getTranslations('desk.club');
  const account = await requireAccount('/admin/results');
  await preloadList(games({ kind: 'score-only' }));
  return (
    <Provide messages={['desk', 'rulings']}>
      <Page title={t('title')} lead={t('lead')} width="medium">
        {hasRole(account, 'referee', 'director') ? (
          <>
            <ClubResultForm today={await currentDay()} />
            <RecentResults />
          </>
        ) : (
          <Notice tone="warning">{t('officialsOnly')}</Notice>
        )}
      </Page>
    </Provide>
  );
}
