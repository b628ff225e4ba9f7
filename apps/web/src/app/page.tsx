import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preloadList } from '../api/server.js';
import { currentAccount } from '../features/accounts/index.js';
import { GameList } from '../features/games/index.js';
import {
  Hero,
  awaiting,
  recentGames,
  showcase,
  TOP_PLAYERS,
  Section,
  SideBySide,
} from '../features/home/index.js';
import { MyInvitations, openInvitations } from '../features/invitations/index.js';
import { Leaderboard, leaderboard } from '../features/rankings/index.js';
import { Provide } from '../page/provide.js';
import { ButtonLink } from '../ui/button.js';
import { Card, Page, Stack } from '../ui/layout.js';

const MY_TURN_REFRESH_MS = 10_000;

export default async function HomePage(): Promise<ReactNode> {
  const t = await getTranslations('home');
  const me = await currentAccount();
  await Promise.all([
    preloadList(me ? awaiting(me.playerId) : showcase),
    me && preloadList(openInvitations),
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
            <MyInvitations />
          </Page>
        ) : (
          <Hero />
        )}
        <SideBySide>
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
        </SideBySide>
      </Stack>
    </Provide>
  );
}
