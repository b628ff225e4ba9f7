import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { hasRole, requireAccount } from '../../../../features/accounts/index.js';
import { ImportTournament } from '../../../../features/desk/index.js';
import { Provide } from '../../../../page/provide.js';
import { Page } from '../../../../ui/layout.js';
import { Notice } from '../../../../ui/notice.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('desk.import'))('title') };
}

export default async function ImportTournamentPage(): Promise<ReactNode> {
  const t = await getTranslations('desk');
  const account = await requireAccount('/admin/tournaments/import');
  return (
    <Provide messages={['desk', 'tournaments', 'spreadsheetProblems']}>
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
