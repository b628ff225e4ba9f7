import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { hasRole, requireAccount } from '../../../../features/accounts/index.js';
import { NewTournament } from '../../../../features/desk/index.js';
import { Provide } from '../../../../page/provide.js';
import { currentDay } from '../../../../page/today.js';
import { Page } from '../../../../ui/layout.js';
import { Notice } from '../../../../ui/notice.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('desk.list'))('new') };
}

export default async function NewTournamentPage(): Promise<ReactNode> {
  const t = await getTranslations('desk');
  const account = await requireAccount('/admin/tournaments/new');
  return (
    <Provide messages={['desk', 'pairing', 'tournaments', 'playoff', 'rules']}>
      <Page title={t('list.new')} width="medium">
        {hasRole(account, 'director') ? (
          <NewTournament today={await currentDay()} />
        ) : (
          <Notice tone="warning">{t('directorsOnly')}</Notice>
        )}
      </Page>
    </Provide>
  );
}
