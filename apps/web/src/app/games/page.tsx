import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preload, preloadList } from '../../api/server.js';
import { filtersOf, GameBrowser, games } from '../../features/games/index.js';
import { playerById } from '../../features/players/index.js';
import type { PageProps } from '../../page/props.js';
import { Provide } from '../../page/provide.js';
import { ButtonLink } from '../../ui/button.js';
import { Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('games'))('title') };
}

export default async function GamesPage({ searchParams }: PageProps): Promise<ReactNode> {
  const t = await getTranslations('games');
  const filters = filtersOf(await searchParams);
  await Promise.all([
    preloadList(games(filters)),
    filters.player && preload(playerById(filters.player)),
  ]);
  return (
    <Provide messages={['games']}>
      <Page
        title={t('title')}
        actions={
          <ButtonLink href="/games/new" variant="primary">
            {t('new')}
          </ButtonLink>
        }
      >
        <GameBrowser />
        <ButtonLink variant="quiet" size="small" href="/verify">
          {t('verifyFile')}
        </ButtonLink>
      </Page>
    </Provide>
  );
}
