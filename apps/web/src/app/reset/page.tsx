import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { nextPath, ResetPasswordForm } from '../../features/accounts/index.js';
import { single, type PageProps } from '../../page/props.js';
import { Provide } from '../../page/provide.js';
import { Card, Page } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('accounts.reset'))('title') };
}

export default async function ResetPage({ searchParams }: PageProps): Promise<ReactNode> {
  const t = await getTranslations('accounts.reset');
  const token = single((await searchParams).token);
  const next = nextPath(single((await searchParams).next));
  return (
    <Provide messages={['accounts']}>
      <Page title={t('title')} width="narrow">
        {token ? (
          <Card>
            <ResetPasswordForm token={token} next={next} />
          </Card>
        ) : (
          <Notice tone="warning">{t('noToken')}</Notice>
        )}
      </Page>
    </Provide>
  );
}
