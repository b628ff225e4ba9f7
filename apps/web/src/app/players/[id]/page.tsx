import { BOT_PLAYER_ID } from '@istaka/contracts';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { withParams } from '../../../api/address.js';
import { load, loadPublic, preload, preloadList } from '../../../api/server.js';
import { currentAccount, hasRole } from '../../../features/accounts/index.js';
import { fairPlayPath } from '../../../features/fair-play/index.js';
import { GameList, games } from '../../../features/games/index.js';
import { Section } from '../../../features/home/index.js';
import { dotted, marksOf, MaskedBadge, playerById } from '../../../features/players/index.js';
import {
  ClaimButton,
  Coverage,
  Figures,
  HeadToHeadTable,
  PlayedTournaments,
  Pools,
  RatingChanges,
  RatingChart,
  openClaims,
  ratingChangesOf,
  ratingsOf,
  statisticsOf,
} from '../../../features/profile/index.js';
import { Feats } from '../../../features/rankings/index.js';
import { InitialRatingButton } from '../../../features/rating-rules/index.js';
import { detailsOf, EditPlayer } from '../../../features/register/index.js';
import { previewOf } from '../../../features/site/index.js';
import type { PageProps } from '../../../page/props.js';
import { Provide } from '../../../page/provide.js';
import { ButtonLink } from '../../../ui/button.js';
import { Card, Columns, Page, Stack } from '../../../ui/layout.js';
import { Notice } from '../../../ui/notice.js';
import { Tabs } from '../../../ui/tabs.js';

export async function generateMetadata({ params }: PageProps<'id'>): Promise<Metadata> {
  const { playerId, displayName, games: v } = await loadPublic(playerById((await params).id));
  const picture = withParams(`/players/${playerId}/picture`, { v });
  return { title: displayName, openGraph: await previewOf(picture) };
}

export default async function PlayerPage({ params }: PageProps<'id'>): Promise<ReactNode> {
  const t = await getTranslations('players');
  const { id } = await params;
  const [player, account] = await Promise.all([load(playerById(id)), currentAccount()]);
  const { playerId } = player;
  // Not a permanent redirect, since a merge can be undone.
  if (playerId !== id) redirect(`/players/${playerId}`);

  const isPerson = !player.erased && !player.guest && playerId !== BOT_PLAYER_ID;
  const claimant = isPerson && !player.hasAccount && !account?.guest ? account : null;
  const mayEdit = isPerson && hasRole(account, 'referee', 'director');
  const played = games({ player: playerId, limit: 6 });
  const [statistics, ratings] = await Promise.all([
    load(statisticsOf(playerId)),
    load(ratingsOf(playerId)),
    preloadList(ratingChangesOf(playerId)),
    preloadList(played),
    mayEdit && preload(detailsOf(playerId)),
    claimant && preloadList(openClaims),
  ]);
  const invite = isPerson && player.hasAccount && account?.playerId !== playerId && (
    <ButtonLink href={`/games/new?opponent=${playerId}`} variant="primary">
      {t('invite')}
    </ButtonLink>
  );
  const claim = claimant && <ClaimButton player={player} accountId={claimant.playerId} />;
  const actions = (mayEdit || invite || claim) && (
    <>
      {mayEdit && <EditPlayer playerId={playerId} />}
      {mayEdit && account?.playerId !== playerId && (
        <InitialRatingButton playerId={playerId} given={ratings.initial?.rating} />
      )}
      {isPerson && hasRole(account, 'referee') && account?.playerId !== playerId && (
        <ButtonLink href={fairPlayPath(playerId)}>{t('fairPlay')}</ButtonLink>
      )}
      {invite || claim}
    </>
  );
  const facts = dotted(ratings.title, marksOf(player), player.city);
  const lead = facts && (
    <>
      {facts} {mayEdit && player.masked && <MaskedBadge />}
    </>
  );
  const tabs = [
    { id: 'changes', label: t('changes.title'), content: <RatingChanges playerId={playerId} /> },
    { id: 'rivals', label: t('rivals.title'), content: <HeadToHeadTable playerId={playerId} /> },
    {
      id: 'tournaments',
      label: t('tournaments.title'),
      content: <PlayedTournaments playerId={playerId} />,
    },
  ];
  const standing = (
    <>
      <Figures player={player} statistics={statistics} />
      <Coverage playerId={playerId} />
      <Columns>
        <Stack>
          <RatingChart ratingsByDay={statistics.history} />
          <Pools ratings={ratings} />
          <Feats title={t('bestGames')} items={statistics.bestGames} empty={t('changes.none')} />
          <Feats title={t('bestPlays')} items={statistics.bestPlays} />
        </Stack>
        <Card flush>
          <Tabs label={t('activity')} tabs={tabs} />
        </Card>
      </Columns>
    </>
  );
  return (
    <Provide
      messages={[
        'players',
        'rankings',
        'games',
        'register',
        'publicLog',
        ...(mayEdit ? (['ratingRules'] as const) : []),
      ]}
    >
      <Page title={player.displayName} lead={lead} actions={actions}>
        {player.erased && <Notice>{t('erased')}</Notice>}
        {player.guest ? <Notice>{t('guest')}</Notice> : standing}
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
