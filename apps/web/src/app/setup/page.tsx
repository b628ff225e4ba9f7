import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { SignUpForm } from '../../features/accounts/index.js';
import { single, type PageProps } from '../../page/props.js';
import { Provide } from '../../page/provide.js';
import { Card, Page } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('accounts.setUp'))('title'), robots: { index: false } };
}

export default async function SetUpPage({ searchParams }: PageProps): Promise<ReactNode> {
  const t = await getTranslations('accounts.setUp');
  const token = single((await searchParams).token);
  return (
    <Provide messages={['accounts']}>
      <Page title={t('title')} lead={t('lead')} width="narrow">
        {token ? (
          <Card>
            <SignUpForm next="/" setUpToken={token} />
          </Card>
        ) : (
          <Notice tone="warning">{t('noToken')}</Notice>
        )}
      </Page>
    </Provide>
  );
}
