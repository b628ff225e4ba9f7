import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preload, preloadList } from '../api/server.js';
import { currentAccount } from '../features/accounts/index.js';
import { GameList } from '../features/games/index.js';
import { awaiting, FrontPage, Hero, home, Section } from '../features/home/index.js';
import { MyInvitations, openInvitations } from '../features/invitations/index.js';
import { PlayNow } from '../features/lobby/index.js';
import { currentSite } from '../features/site/index.js';
import { Provide } from '../page/provide.js';
import { Page, Row, Stack } from '../ui/layout.js';
import { Link } from '../ui/link.js';

const MY_TURN_REFRESH_MS = 10_000;

export default async function HomePage(): Promise<ReactNode> {
  const t = await getTranslations('home');
  const me = await currentAccount();
  const [site] = await Promise.all([
    currentSite(),
    preload(home),
    me && preloadList(awaiting(me.playerId)),
    me && preloadList(openInvitations),
  ]);
  const guide = <Link href="/how-to-play">{t('howToPlay')}</Link>;
  return (
    <Provide messages={['home', 'games', 'invitations', 'lobby', 'rules', 'tournaments']}>
      <Stack gap="large">
        {me ? (
          <Page title={t('greeting', { name: me.displayName })} lead={site.text} actions={guide}>
            <PlayNow />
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
          <Hero site={site}>
            <PlayNow />
            <Row>{guide}</Row>
          </Hero>
        )}
        <FrontPage />
      </Stack>
    </Provide>
  );
}
