import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preloadList } from '../api/server.js';
import { currentAccount } from '../features/accounts/server-session.js';
import { GameList } from '../features/games/game-list.js';
import { Hero } from '../features/home/hero.js';
import styles from '../features/home/home.module.css';
import { awaiting, recentGames, showcase, TOP_PLAYERS } from '../features/home/queries.js';
import { Section } from '../features/home/section.js';
import { MyTables } from '../features/invitations/my-tables.js';
import { openTables } from '../features/invitations/queries.js';
import { Leaderboard } from '../features/rankings/leaderboard.js';
import { leaderboard } from '../features/rankings/queries.js';
import { Provide } from '../shell/provide.js';
import { ButtonLink } from '../ui/button.js';
import { Card, Page, Stack } from '../ui/layout.js';

const MY_TURN_REFRESH_MS = 10_000;

export default async function HomePage(): Promise<ReactNode> {
  const t = await getTranslations('home');
  const me = await currentAccount();
  await Promise.all([
    preloadList(me ? awaiting(me.playerId) : showcase),
    me && preloadList(openTables),
    preloadList(recentGames),
    preloadList(leaderboard({ limit: TOP_PLAYERS })),
  ]);
  const play = (
    <>
      <ButtonLink href="/games/new" variant="primary">
        {t('invite')}
      </ButtonLink>
      <ButtonLink href="/games/new?opponent=bot">{t('playBot')}</ButtonLink>
    </>
  );
  return (
    <Provide messages={['home', 'games', 'invitations', 'rankings']}>
      <Stack gap="large">
        {me ? (
          <Page title={t('greeting', { name: me.displayName })} actions={play}>
            <Section
              title={t('myTurn')}
              more={{ href: `/games?player=${me.playerId}`, label: t('myGames') }}
            >
              <GameList
                list={awaiting(me.playerId)}
                empty={t('nothingAwaits')}
                refetchInterval={MY_TURN_REFRESH_MS}
              />
            </Section>
            <MyTables />
          </Page>
        ) : (
          <Hero />
        )}
        <div className={styles.lists}>
          <Section title={t('recentGames')} more={{ href: '/games', label: t('allGames') }}>
            <GameList list={recentGames} empty={t('noGames')} firstPageOnly />
          </Section>
          <Section
            title={t('topPlayers')}
            more={{ href: '/leaderboard', label: t('wholeLeaderboard') }}
          >
            <Card flush>
              <Leaderboard top={TOP_PLAYERS} />
            </Card>
          </Section>
        </div>
      </Stack>
    </Provide>
  );
}
