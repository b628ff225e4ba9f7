import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preloadList } from '../../api/server.js';
import { hasRole, currentAccount } from '../../features/accounts/index.js';
import { LexiconList, lexicons, UploadLexicon } from '../../features/lexicons/index.js';
import { Provide } from '../../page/provide.js';
import { Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('lexicons'))('title') };
}

export default async function LexiconsRoute(): Promise<ReactNode> {
  const t = await getTranslations('lexicons');
  await preloadList(lexicons);
  const organises = hasRole(await currentAccount(), 'director');
  return (
    <Provide messages={['fileFaults', 'lexicons']}>
      <Page title={t('title')} lead={t('lead')} width="medium">
        {organises && <UploadLexicon />}
        <LexiconList />
      </Page>
    </Provide>
  );
}
