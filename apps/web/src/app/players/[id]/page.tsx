import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { load, preloadList } from '../../../api/server.js';
import { currentAccount } from '../../../features/accounts/server-session.js';
import { GameList } from '../../../features/games/game-list.js';
import { games } from '../../../features/games/queries.js';
import { playerById } from '../../../features/players/queries.js';
import type { PageProps } from '../../../shell/page-props.js';
import { Provide } from '../../../shell/provide.js';
import { ButtonLink } from '../../../ui/button.js';
import { Card, Facts, Page } from '../../../ui/layout.js';

export async function generateMetadata({ params }: PageProps<'id'>): Promise<Metadata> {
  return { title: (await load(playerById((await params).id))).displayName };
}

export default async function PlayerPage({ params }: PageProps<'id'>): Promise<ReactNode> {
  const t = await getTranslations('players');
  const player = await load(playerById((await params).id));
  const { playerId } = player;
  const played = games({ player: playerId, limit: 12 });
  const [account] = await Promise.all([currentAccount(), preloadList(played)]);
  const invite = player.hasAccount && account?.playerId !== playerId && (
    <ButtonLink href={`/games/new?opponent=${playerId}`} variant="primary">
      {t('invite')}
    </ButtonLink>
  );
  return (
    <Provide messages={['games']}>
      <Page title={player.displayName} actions={invite}>
        <Card>
          <Facts
            large
            items={[
              { label: t('rating'), value: Math.round(player.rating) },
              { label: t('ratedGames'), value: player.games },
            ]}
          />
        </Card>
        <h2>{t('theirGames')}</h2>
        <GameList list={played} empty={t('noGames')} />
      </Page>
    </Provide>
  );
}
