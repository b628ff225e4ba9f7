import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { load } from '../../../api/server.js';
import { hasRole } from '../../../features/accounts/roles.js';
import { requireAccount } from '../../../features/accounts/server-session.js';
import { UploadGames } from '../../../features/game-files/upload-games.js';
import { replayOf } from '../../../features/games/queries.js';
import { nameOf } from '../../../features/players/player-link.js';
import { seatNames } from '../../../features/sheets/seats.js';
import { single, type PageProps } from '../../../shell/page-props.js';
import { Provide } from '../../../shell/provide.js';
import { Page } from '../../../ui/layout.js';
import { Notice } from '../../../ui/notice.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('sheets.upload'))('title') };
}

export default async function UploadRoute({ searchParams }: PageProps): Promise<ReactNode> {
  const t = await getTranslations('sheets');
  const id = single((await searchParams).game);
  const account = await requireAccount(id ? `/sheets/upload?game=${id}` : '/sheets/upload');
  const replay = id ? await load(replayOf(id)) : undefined;
  const slip = replay && {
    id: replay.game.id,
    players: replay.game.seats.map(({ playerId }) => ({
      playerId,
      displayName: nameOf(replay.names, playerId),
    })),
  };
  const lead = replay
    ? t('upload.slipLead', { game: seatNames(replay).join(' – ') })
    : t('upload.lead');
  return (
    <Provide messages={['fileFaults', 'sheets']}>
      <Page title={t('upload.title')} lead={lead} width="medium">
        {slip || hasRole(account, 'referee', 'director') ? (
          <UploadGames slip={slip} />
        ) : (
          <Notice>{t('desk.officialsOnly')}</Notice>
        )}
      </Page>
    </Provide>
  );
}
