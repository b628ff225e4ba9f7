import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { logInPath, nextPath, SignUpForm } from '../../features/accounts/index.js';
import { single, type PageProps } from '../../page/props.js';
import { Provide } from '../../page/provide.js';
import { Card, Page } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('accounts.signUp'))('title') };
}

export default async function SignUpPage({ searchParams }: PageProps): Promise<ReactNode> {
  const t = await getTranslations('accounts.signUp');
  const next = nextPath(single((await searchParams).next));
  return (
    <Provide messages={['accounts']}>
      <Page title={t('title')} width="narrow">
        <Card>
          <SignUpForm next={next} />
        </Card>
        <p>
          {t.rich('hasAccount', { link: (text) => <Link href={logInPath(next)}>{text}</Link> })}
        </p>
      </Page>
    </Provide>
  );
}
