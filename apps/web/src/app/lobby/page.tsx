import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preloadList } from '../../api/server.js';
import { Lobby, offers, PlayNow } from '../../features/lobby/index.js';
import { Provide } from '../../page/provide.js';
import { Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('lobby'))('title') };
}

export default async function LobbyPage(): Promise<ReactNode> {
  const t = await getTranslations('lobby');
  await preloadList(offers);
  return (
    <Provide messages={['invitations', 'lobby', 'rules']}>
      <Page title={t('title')}>
        <Lobby />
        <PlayNow inLobby />
      </Page>
    </Provide>
  );
}
