import { BOT_PLAYER_ID } from '@istaka/contracts';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { load, preloadList } from '../../../api/server.js';
import { currentAccount } from '../../../features/accounts/server-session.js';
import { GameList } from '../../../features/games/game-list.js';
import { games } from '../../../features/games/queries.js';
import { Section } from '../../../features/home/section.js';
import { playerById } from '../../../features/players/queries.js';
import { ClaimButton } from '../../../features/profile/claim-button.js';
import { Figures } from '../../../features/profile/figures.js';
import { HeadToHeadTable } from '../../../features/profile/head-to-head.js';
import { PlayedTournaments } from '../../../features/profile/played-tournaments.js';
import { openClaims, ratingChangesOf, statisticsOf } from '../../../features/profile/queries.js';
import { RatingChanges } from '../../../features/profile/rating-changes.js';
import { RatingChart } from '../../../features/profile/rating-chart.js';
import { Feats } from '../../../features/rankings/feats.js';
import type { PageProps } from '../../../shell/page-props.js';
import { Provide } from '../../../shell/provide.js';
import { ButtonLink } from '../../../ui/button.js';
import { Card, Columns, Page, Stack } from '../../../ui/layout.js';
import { Tabs } from '../../../ui/tabs.js';

export async function generateMetadata({ params }: PageProps<'id'>): Promise<Metadata> {
  return { title: (await load(playerById((await params).id))).displayName };
}

export default async function PlayerPage({ params }: PageProps<'id'>): Promise<ReactNode> {
  const t = await getTranslations('players');
  const { id } = await params;
  const [player, account] = await Promise.all([load(playerById(id)), currentAccount()]);
  const { playerId } = player;
  // Not a permanent redirect, since a merge can be undone.
  if (playerId !== id) redirect(`/players/${playerId}`);

  const claimant = player.hasAccount || playerId === BOT_PLAYER_ID ? null : account;
  const played = games({ player: playerId, limit: 6 });
  const [statistics] = await Promise.all([
    load(statisticsOf(playerId)),
    preloadList(ratingChangesOf(playerId)),
    preloadList(played),
    claimant && preloadList(openClaims),
  ]);
  const invite = player.hasAccount && account?.playerId !== playerId && (
    <ButtonLink href={`/games/new?opponent=${playerId}`} variant="primary">
      {t('invite')}
    </ButtonLink>
  );
  const claim = claimant && <ClaimButton player={player} accountId={claimant.playerId} />;
  const tabs = [
    { id: 'changes', label: t('changes.title'), content: <RatingChanges playerId={playerId} /> },
    { id: 'rivals', label: t('rivals.title'), content: <HeadToHeadTable playerId={playerId} /> },
    {
      id: 'tournaments',
      label: t('tournaments.title'),
      content: <PlayedTournaments playerId={playerId} />,
    },
  ];
  return (
    <Provide messages={['players', 'rankings', 'games']}>
      <Page title={player.displayName} lead={player.club} actions={invite || claim}>
        <Figures player={player} statistics={statistics} />
        <Columns>
          <Stack>
            <RatingChart history={statistics.history} />
            <Feats title={t('bestGames')} items={statistics.bestGames} empty={t('changes.none')} />
            <Feats title={t('bestPlays')} items={statistics.bestPlays} />
          </Stack>
          <Card flush>
            <Tabs label={t('history')} tabs={tabs} />
          </Card>
        </Columns>
        <Section
          title={t('recentGames')}
          more={{ href: `/games?player=${playerId}`, label: t('allGames') }}
        >
          <GameList list={played} empty={t('noGames')} firstPageOnly />
        </Section>
      </Page>
    </Provide>
  );
}
