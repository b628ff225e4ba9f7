import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { hasRole, requireAccount } from '../../../features/accounts/index.js';
import { SECTIONS } from '../../../features/admin/index.js';
import { MyTournaments } from '../../../features/desk/index.js';
import { tournaments } from '../../../features/tournaments/index.js';
import { Provide } from '../../../page/provide.js';
import { ButtonLink } from '../../../ui/button.js';
import { Page } from '../../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('desk.list'))('title') };
}

export default async function MyTournamentsPage(): Promise<ReactNode> {
  const t = await getTranslations('desk');
  const admin = await getTranslations('admin.sections');
  const account = await requireAccount('/admin/tournaments');
  await preloadList(tournaments({ mine: true }));
  const actions = hasRole(account, 'director') && (
    <>
      <ButtonLink href={SECTIONS.doubles.href}>{admin('doubles.title')}</ButtonLink>
      <ButtonLink href="/admin/tournaments/import">{t('import.title')}</ButtonLink>
      <ButtonLink href="/admin/tournaments/new" variant="primary">
        {t('list.new')}
      </ButtonLink>
    </>
  );
  return (
    <Provide messages={['desk', 'tournaments']}>
      <Page title={t('list.title')} actions={actions}>
        <MyTournaments />
      </Page>
    </Provide>
  );
}
