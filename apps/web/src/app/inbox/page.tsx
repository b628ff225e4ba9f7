import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preload } from '../../api/server.js';
import { requireAccount } from '../../features/accounts/index.js';
import { Notices, inbox } from '../../features/inbox/index.js';
import { Provide } from '../../page/provide.js';
import { Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('shell'))('inbox') };
}

export default async function InboxPage(): Promise<ReactNode> {
  const t = await getTranslations('shell');
  const { playerId } = await requireAccount('/inbox', { guests: true });
  await preload(inbox);
  return (
    <Provide messages={['inbox']}>
      <Page title={t('inbox')} width="medium">
        <Notices me={playerId} />
      </Page>
    </Provide>
  );
}
