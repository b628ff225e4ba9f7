import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { hasRole } from '../../../../features/accounts/roles.js';
import { requireAccount } from '../../../../features/accounts/server-session.js';
import { NewTournament } from '../../../../features/desk/new-tournament.js';
import { Provide } from '../../../../shell/provide.js';
import { currentDay } from '../../../../shell/today.js';
import { Page } from '../../../../ui/layout.js';
import { Notice } from '../../../../ui/notice.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('desk.list'))('new') };
}

export default async function NewTournamentPage(): Promise<ReactNode> {
  const t = await getTranslations('desk');
  const account = await requireAccount('/admin/tournaments/new');
  return (
    <Provide messages={['desk', 'tournaments', 'rules']}>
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
