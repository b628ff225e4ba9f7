import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { load } from '../../api/server.js';
import { Feats, records } from '../../features/rankings/index.js';
import { Provide } from '../../page/provide.js';
import { ButtonLink } from '../../ui/button.js';
import { Columns, Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('rankings'))('records.title') };
}

export default async function RecordsPage(): Promise<ReactNode> {
  const t = await getTranslations('rankings');
  const { games, plays } = await load(records);
  return (
    <Provide messages={['rankings']}>
      <Page
        title={t('records.title')}
        lead={t('records.lead')}
        actions={<ButtonLink href="/leaderboard">{t('leaderboard')}</ButtonLink>}
      >
        <Columns>
          <Feats title={t('records.games')} items={games} empty={t('nobodyRated')} />
          <Feats title={t('records.plays')} items={plays} empty={t('records.noPlays')} />
        </Columns>
      </Page>
    </Provide>
  );
}
