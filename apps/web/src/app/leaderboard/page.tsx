import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preloadList } from '../../api/server.js';
import { Leaderboard } from '../../features/players/leaderboard.js';
import { leaderboard } from '../../features/players/queries.js';
import { Provide } from '../../shell/provide.js';
import { Card, Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('players'))('leaderboard') };
}

export default async function LeaderboardPage(): Promise<ReactNode> {
  const t = await getTranslations('players');
  await preloadList(leaderboard());
  return (
    <Provide messages={['players']}>
      <Page title={t('leaderboard')} width="medium">
        <Card flush>
          <Leaderboard />
        </Card>
      </Page>
    </Provide>
  );
}
