import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { LogInForm, logInPath, nextPath } from '../../features/accounts/index.js';
import { single, type PageProps } from '../../page/props.js';
import { Provide } from '../../page/provide.js';
import { Card, Page } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('accounts.logIn'))('title') };
}

export default async function LogInPage({ searchParams }: PageProps): Promise<ReactNode> {
  const t = await getTranslations('accounts.logIn');
  const next = nextPath(single((await searchParams).next));
  return (
    <Provide messages={['accounts']}>
      <Page title={t('title')} width="narrow">
        <Card>
          <LogInForm next={next} />
        </Card>
        <p>
          {t.rich('noAccount', {
            link: (text) => <Link href={logInPath(next, '/signup')}>{text}</Link>,
          })}
        </p>
        <small className="muted">{t('forgotten')}</small>
      </Page>
    </Provide>
  );
}
