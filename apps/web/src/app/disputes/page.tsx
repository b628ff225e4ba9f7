import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { load, preloadList } from '../../api/server.js';
import { currentSession } from '../../features/accounts/index.js';
import { Precedents, Queue, precedents, queue } from '../../features/disputes/index.js';
import { single, type PageProps } from '../../page/props.js';
import { Provide } from '../../page/provide.js';
import { ButtonLink } from '../../ui/button.js';
import { Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('disputes'))('title') };
}

export default async function DisputesRoute({ searchParams }: PageProps): Promise<ReactNode> {
  const t = await getTranslations('disputes');
  const referees = (await load(currentSession)).may.referee;
  const { word, kind } = await searchParams;
  await preloadList(precedents(single(word), single(kind)));
  if (referees) await preloadList(queue);
  return (
    <Provide messages={['disputes']}>
      <Page
        title={t('title')}
        lead={t('lead')}
        width="medium"
        actions={
          <ButtonLink size="small" href="/lexicons">
            {t('lexicons')}
          </ButtonLink>
        }
      >
        {referees && <Queue />}
        <Precedents />
      </Page>
    </Provide>
  );
}
