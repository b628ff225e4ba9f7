import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preloadList } from '../../api/server.js';
import { hasRole, requireAccount } from '../../features/accounts/index.js';
import { OpenSheets, openSheets, StartSheet } from '../../features/sheets/index.js';
import { Provide } from '../../page/provide.js';
import { ButtonLink } from '../../ui/button.js';
import { Columns, Page } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('sheets.desk'))('title') };
}

export default async function SheetsRoute(): Promise<ReactNode> {
  const t = await getTranslations('sheets');
  if (!hasRole(await requireAccount('/sheets'), 'referee', 'director')) {
    return (
      <Page title={t('desk.title')} width="medium">
        <Notice>{t('desk.officialsOnly')}</Notice>
      </Page>
    );
  }
  await preloadList(openSheets);
  return (
    <Provide messages={['sheets']}>
      <Page
        title={t('desk.title')}
        lead={t('desk.lead')}
        actions={<ButtonLink href="/sheets/upload">{t('upload.title')}</ButtonLink>}
      >
        <Columns>
          <StartSheet />
          <OpenSheets />
        </Columns>
      </Page>
    </Provide>
  );
}
