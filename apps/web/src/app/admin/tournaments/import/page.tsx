import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { hasRole } from '../../../../features/accounts/roles.js';
import { requireAccount } from '../../../../features/accounts/server-session.js';
import { ImportTournament } from '../../../../features/desk/import-tournament.js';
import { Provide } from '../../../../shell/provide.js';
import { Page } from '../../../../ui/layout.js';
import { Notice } from '../../../../ui/notice.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('desk.import'))('title') };
}

export default async function ImportTournamentPage(): Promise<ReactNode> {
  const t = await getTranslations('desk');
  const account = await requireAccount('/admin/tournaments/import');
  return (
    <Provide messages={['desk', 'tournaments', 'sheetProblems']}>
      <Page title={t('import.title')}>
        {hasRole(account, 'director') ? (
          <ImportTournament />
        ) : (
          <Notice tone="warning">{t('directorsOnly')}</Notice>
        )}
      </Page>
    </Provide>
  );
}
